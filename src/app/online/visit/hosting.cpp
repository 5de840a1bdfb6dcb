#include "app/online/visit/hosting.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "online/lounge.hpp"
#include "online/store.hpp"

namespace parlor::app {
namespace {

std::filesystem::path lounge_folder(const std::filesystem::path& library) {
    return library / "online" / "hosted";
}

Error lounge_failure(const Error& error) {
    if (error.code() == "in_use")
        return {"in_use", msg("Another Parlor window is hosting a table, and only one can at a time.")};
    return {error.code(),
            msg("The tables that you host cannot be opened: {cause}.", {{"cause", error.message()}})};
}

/// A router may have given the same interface another address since.
net::Interface nearest_interface(const std::vector<net::Interface>& all, const Hosting::Place& before) {
    auto found = std::ranges::find(all, before.address.host, &net::Interface::address);
    if (found == all.end()) found = std::ranges::find(all, before.interface, &net::Interface::name);
    return found == all.end() ? all.front() : *found;
}

}  // namespace

Hosting::Hosting(std::span<const GameModule> games, const std::filesystem::path& library, Network network,
                 const std::optional<Place>& before)
    : games_(games), folder_(lounge_folder(library)), network_(std::move(network)) {
    const std::vector<net::Interface> all = interfaces();
    if (all.empty()) throw Error("network", msg("This computer has no network address."));
    listen(before ? nearest_interface(all, *before) : all.front(),
           before && !network_.insists_on_port ? before->address.port : network_.port);
}

void Hosting::listen(const net::Interface& interface, std::uint16_t port) {
    server_.reset();
    lounge_.reset();
    std::vector<online::OnlineGame> games(games_.size());
    std::ranges::transform(games_, games.begin(), &GameModule::online);
    try {
        lounge_ = online::open_lounge(std::move(games), {.folder = folder_, .is_public = false});
    } catch (const Error& error) {
        throw lounge_failure(error);
    }
    net::ServerOptions options{.host = interface.address, .port = port, .page = resource_path("web")};
    try {
        server_.emplace(options, *lounge_);
    } catch (const Error&) {
        if (port == 0 || network_.insists_on_port) throw;
        options.port = 0;
        server_.emplace(options, *lounge_);
    }
    place_ = {interface.name, server_->address()};
    own_dial_ = server_->dial(network_.bell);
}

void Hosting::move_to(const net::Interface& interface) {
    const Place before = place_;
    try {
        listen(interface, before.address.port);
    } catch (const Error&) {
        listen({before.interface, before.address.host}, before.address.port);
        throw;
    }
}

net::Dial Hosting::dial() {
    return [this](const std::string& table) { return own_dial_(table); };
}

void Hosting::erase(const std::filesystem::path& library, const std::string& code) try {
    online::Store(lounge_folder(library)).save(std::array{online::TableChange{.code = code, .erased = true}});
} catch (const Error& error) {
    throw lounge_failure(error);
}

}  // namespace parlor::app

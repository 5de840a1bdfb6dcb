#pragma once

#include "app/online/visit/network.hpp"
#include "module/game_module.hpp"
#include "net/server.hpp"

namespace parlor::app {

/// This program's own lounge, which listens for as long as this lives. One window at a time can have it.
/// Every failure is an Error whose message is a whole sentence.
class Hosting {
public:
    /// Where a table was hosted before.
    struct Place {
        std::string interface;
        net::Address address;
    };

    /// Listens where it did `before`, or as near to that as it can. Without that, on the likeliest interface.
    Hosting(std::span<const GameModule> games, const std::filesystem::path& library, Network network,
            const std::optional<Place>& before);

    const Place& place() const { return place_; }
    std::vector<net::Interface> interfaces() const { return network_.interfaces(); }
    /// Listens there instead, or if it cannot, where it did. Every connection is closed either way.
    void move_to(const net::Interface& interface);
    /// It goes on working after a move, and must not outlive this.
    net::Dial dial();

    /// Deletes a table from a lounge that is not open.
    static void erase(const std::filesystem::path& library, const std::string& code);

private:
    void listen(const net::Interface& interface, std::uint16_t port);

    std::span<const GameModule> games_;
    std::filesystem::path folder_;
    Network network_;
    Place place_;
    std::unique_ptr<net::Service> lounge_;
    std::optional<net::Server> server_;
    net::Dial own_dial_;
};

}  // namespace parlor::app

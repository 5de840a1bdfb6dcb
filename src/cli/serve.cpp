#include "cli/serve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"
#include "net/server.hpp"
#include "online/lounge.hpp"
#include "online/secrets.hpp"

namespace parlor::cli {
namespace {

/// Each letter leaves a twentieth as many codes to guess among.
constexpr std::size_t longest_code_prefix = 2;

std::unique_ptr<net::Service> open_first_free(const std::vector<online::OnlineGame>& games,
                                              online::LoungeOptions& options) {
    for (int number = 1;; ++number) {
        options.folder = user_data_folder() / (number == 1 ? "server" : fmt::format("server-{}", number));
        try {
            return online::open_lounge(games, options);
        } catch (const Error& error) {
            if (error.code() != "in_use") throw;
        }
    }
}

}  // namespace

std::string read_code_prefix(std::string_view typed) {
    std::string prefix = name_key(typed);
    for (char& letter : prefix) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    if (prefix.empty() || prefix.size() > longest_code_prefix ||
        prefix.find_first_not_of(online::code_letters) != std::string::npos) {
        throw Error("bad_flag", msg("must be one or two of the letters {letters}",
                                    {{"letters", verbatim(online::code_letters)}}));
    }
    return prefix;
}

std::filesystem::path read_state_folder(std::string_view typed) {
    if (typed.empty()) throw Error("bad_flag", msg("must name a folder"));
    return typed;
}

void serve(const std::vector<online::OnlineGame>& games, const ServeFlags& flags) {
    // Every thread inherits the mask, so these signals wait for sigwait.
    sigset_t stops{};
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, nullptr);
    // A limit on the size of files is trouble with the disk, which play waits out.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);

    online::LoungeOptions options{.folder = flags.state, .code_prefix = flags.code_prefix};
    const std::unique_ptr<net::Service> lounge =
        flags.state.empty() ? open_first_free(games, options) : online::open_lounge(games, options);
    const net::Server server({.host = flags.listen.host,
                              .port = flags.listen.port,
                              .page = resource_path("web"),
                              .origins = flags.origins},
                             *lounge);
    fmt::print("{{\"listening\":\"{}\"}}\n", net::host_and_port_of(server.address()));
    std::fflush(stdout);
    if (flags.state.empty())
        fmt::print(stderr, "parlor-cli: the tables are kept in {}\n", options.folder.string());
    int signal = 0;
    sigwait(&stops, &signal);
}

}  // namespace parlor::cli

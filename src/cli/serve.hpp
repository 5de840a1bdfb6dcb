// `parlor-cli serve`.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "net/address.hpp"
#include "online/game/table_game.hpp"

namespace parlor::cli {

struct ServeFlags {
    net::Address listen{.host = "127.0.0.1"};
    std::filesystem::path state;
    std::vector<std::string> origins;
    std::string code_prefix;
};

/// These throw an Error that names the cause.
std::string read_code_prefix(std::string_view typed);
std::filesystem::path read_state_folder(std::string_view typed);

/// Serves until SIGTERM or SIGINT. Call it before any thread starts.
void serve(const std::vector<online::OnlineGame>& games, const ServeFlags& flags);

}  // namespace parlor::cli

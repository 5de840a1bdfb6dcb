#pragma once

#include <memory>

#include "net/service.hpp"
#include "online/game/table_game.hpp"

namespace parlor::online {

struct LoungeOptions {
    std::filesystem::path folder;  ///< Where its tables are kept.
    /// A server lets anyone make a table, and deletes those that are left idle. Otherwise only this program
    /// makes them, they stay, and each waits while this program is not at it.
    bool is_public = true;
    std::string code_prefix;  ///< How every new table's code begins.
};

/// All of a host's tables, and the protocol of docs/network-protocol.md. Throws an Error if the folder cannot
/// be used, with the code "in_use" if another program has it.
std::unique_ptr<net::Service> open_lounge(std::vector<OnlineGame> games, const LoungeOptions& options);

}  // namespace parlor::online

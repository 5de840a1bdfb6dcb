// A host's tables on disk, in SQLite. docs/server.md describes the format.
#pragma once

#include <filesystem>

#include "core/system.hpp"
#include "online/room_info.hpp"

struct sqlite3;

namespace parlor::online {

struct StoredTable {
    std::string room;
    std::string beginning;  ///< Empty in the lobby.
    std::vector<std::string> entries;
    std::int64_t last_entry = 0;  ///< The revision of the last of `entries`.
};

struct TableChange {
    std::string code;
    Phase phase = Phase::lobby;
    std::optional<std::string> room;
    std::optional<std::string>
        beginning;                 ///< A new game's. It takes the place of the last, and of its entries.
    std::int64_t first_entry = 0;  ///< The revision of the first of `entries`.
    std::vector<std::string> entries;
    bool erased = false;
};

/// Every failure is an Error. One program at a time can have a folder.
class Store {
public:
    explicit Store(const std::filesystem::path& folder);
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    bool has(const std::string& code);
    std::size_t count();
    std::optional<StoredTable> load(const std::string& code);
    /// The tables in this phase that have not changed for so long.
    std::vector<std::string> idle_for(Phase phase, std::chrono::seconds time);
    /// Once it returns, all of the changes last across a power cut. If it throws, none was made.
    void save(std::span<const TableChange> changes);

private:
    class Query;

    void write(const TableChange& change);

    std::filesystem::path file_;
    FolderLock lock_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

}  // namespace parlor::online

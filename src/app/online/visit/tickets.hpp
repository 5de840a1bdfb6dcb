// The online tables that the player can go back to. docs/saves.md describes their file.
#pragma once

#include <chrono>
#include <filesystem>

#include "guest/guest.hpp"

namespace parlor::app {

/// Its token tells it from any other.
struct KeptTable {
    using Time = std::chrono::sys_time<std::chrono::milliseconds>;

    net::Address address;
    guest::Ticket ticket;
    bool hosted = false;
    std::string interface;  ///< The name of the one that it was hosted on.
    std::string title;
    std::vector<SeatSetup> players;  ///< Only their names and colours are kept.
    online::Phase phase = online::Phase::lobby;
    bool turned_away = false;  ///< The host did not know the table or the token when it was last asked.
    int games_recorded = 0;    ///< How many of its games had begun when the last went into the library.
    Time changed;

    bool can_continue() const { return !turned_away && phase != online::Phase::over; }
    std::filesystem::file_time_type changed_as_file() const {
        return std::chrono::file_clock::from_sys(changed);
    }
    bool operator==(const KeptTable&) const = default;
};

struct KeptTables {
    std::vector<KeptTable> tables;  ///< The latest first.
    std::vector<Message> warnings;
};

/// Each call reads the file afresh, and each change keeps all else that it holds by then.
class TicketFile {
public:
    explicit TicketFile(const std::filesystem::path& library) : path_(library / "online" / "tickets.json") {}

    /// Never throws. A file that is not a list of tickets at all is renamed.
    KeptTables read() const;
    // These throw an Error if the file is not changed.
    void keep(const KeptTable& table) const;
    void forget(const std::string& token) const;

private:
    void replace(const std::string& token, const KeptTable* table) const;

    std::filesystem::path path_;
};

}  // namespace parlor::app

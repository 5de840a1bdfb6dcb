// Saved games. docs/saves.md describes the format.
#pragma once

#include <filesystem>
#include <memory>

#include "match/session.hpp"

namespace parlor {

/// What a list of saved games shows of one.
struct Summary {
    std::string title;
    int round = 1;
    Seat winner = Seat::none;
    std::vector<SeatSetup> seats;

    bool finished() const { return winner != Seat::none; }
};

/// The text of a saved game.
std::string record_of(const Session& session);
/// The text of a saved game that leaves its data and its first `base_steps` steps to `base_file`: a whole
/// save of the same game, in the same folder.
std::string continuation_of(const Session& session, const std::string& base_file, std::size_t base_steps);
void save_game(const Session& session, const std::filesystem::path& path);

/// A damaged file is an Error that names the file, the field and the cause.
std::unique_ptr<Session> load_game(Games games, const std::filesystem::path& path);
/// The same for the text of a whole game that is not in a file.
std::unique_ptr<Session> read_game(Games games, std::string text);
/// This is quick, since it checks no more of the file than it needs.
Summary read_summary(const std::filesystem::path& path);

}  // namespace parlor

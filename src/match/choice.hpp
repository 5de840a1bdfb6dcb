// Choosing a game on a command line, the same way in both programs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/session.hpp"

namespace parlor {

/// The flags as they were typed.
struct GameFlags {
    std::optional<std::string> game;
    std::optional<std::string> preset;
    std::vector<std::string> assignments;
    std::optional<std::string> seed;
    std::optional<std::string> seats;
    std::optional<std::string> theme;

    bool operator==(const GameFlags&) const = default;
};

struct Choice {
    const GameKind* kind = nullptr;
    Setup setup;
};

/// Throws an Error that names the value at fault. The last two arguments stand in for flags not given.
Choice choose_game(Games games, const GameFlags& flags, std::string_view seats, std::uint64_t seed);

std::uint64_t parse_seed(std::string_view text);

// What --help says of --game and --rules.
std::string game_help(Games games);
std::string preset_help(Games games);

}  // namespace parlor

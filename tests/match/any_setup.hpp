#pragma once

#include "match/session.hpp"

namespace parlor {

/// A number of seats, and in a game with maps, a built-in one that suits it.
struct AnyTable {
    int seats = 0;
    std::string map;
};

/// Every one that the game has.
const std::vector<AnyTable>& tables_of(const GameKind& kind);

/// The seeds go round the game's tables. It has one of the game's presets: as it stands for about a quarter
/// of the seeds, and otherwise with any mix of options that the game accepts.
Setup any_setup(const GameKind& kind, std::uint64_t seed);

}  // namespace parlor

// Numbered games between one bot, whose weights vary, and rivals who play as they always do.
#pragma once

#include "offline/tune/tunable.hpp"

namespace parlor::tune {

struct Arena {
    Tunable game;
    /// Games take these setups in turn. The first seat of each is the tuned bot's, before the seats rotate.
    std::vector<Setup> tables;
    int threads = 1;

    /// The tuned bot's share of `count` games. A game's number fixes its table, its seats and its dice.
    double win_share(const Values& values, std::int64_t first, int count) const;
};

}  // namespace parlor::tune

// For simulations. It may change in any version.
#pragma once

#include <cstdint>

namespace parlor {

/// A stretch of a game that has the same yardstick in every seat, so that one loop can play it with no events
/// and no second look at each move. It stops at the game's end, after the round `last_round`, or at the
/// decision that follows the `last_decision`th.
struct Sprint {
    std::uint64_t seed = 0;
    int last_round = 0;
    int last_decision = 0;
};

}  // namespace parlor

// How long bots play when no person is left to end the game.
#pragma once

#include "match/simulation/playout.hpp"

namespace parlor {

struct Setup;

/// A game with a round limit is played to it. One with none, which is 0, is a stalemate after
/// `stalemate_rounds`.
constexpr int last_round_for_bots(int round_limit) {
    return round_limit > 0 ? round_limit : stalemate_rounds;
}

/// Reads the limit from the option `round_limit`, in a game that has it.
int last_round_for_bots(const Setup& setup);

}  // namespace parlor

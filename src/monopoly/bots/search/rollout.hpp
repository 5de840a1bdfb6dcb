// Plays a position on through the real rules, with a quick fixed policy in every seat.
#pragma once

#include "parlor/core/random.hpp"
#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly::bots {

/// Plays to the end of the game or of `last_round`. Everyone buys what they can, builds while a reserve is
/// left and raises cash in a fixed order; nobody trades. Each seat's dice and cards come from a stream of its
/// own, so with the same `random` two positions send the tokens much the same way.
void roll_out(const Rules& rules, State& state, int last_round, Random random);

/// Plays by the same policy up to the next chance, the next `roll` prompt, or the end of the game.
void play_to_roll(const Rules& rules, State& state);

}  // namespace parlor::monopoly::bots

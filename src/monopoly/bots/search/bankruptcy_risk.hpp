// The exact chance that a player's next roll bankrupts them.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The chance that the seat is bankrupted by what it already owes or by its next roll, with the cards that
/// this draws, if nobody trades or builds before then. With `rolls` above 1, it also rolls again on doubles.
double chance_of_bankruptcy(const Rules& rules, const State& state, Seat seat, int rolls = 1);

/// Whether the seat's chance of bankruptcy is clearly higher in `one` position than in the `other`.
bool is_clearly_riskier(const Rules& rules, const State& one, const State& other, Seat seat);

/// Whether `chosen` is clearly riskier for the bot than `otherwise`. It is always false for a style that does
/// not look ahead.
bool risks_bankruptcy(const Situation& now, const State& chosen, const State& otherwise);

}  // namespace parlor::monopoly::bots

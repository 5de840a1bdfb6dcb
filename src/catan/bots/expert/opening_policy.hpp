// How the players of a playout place their first pieces.
#pragma once

#include "catan/bots/evaluation/evaluator.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::bots {

struct OpeningCare {
    int sites = 1;    ///< This many corners are evaluated for a settlement.
    float noise = 0;  ///< Up to this is added to the log odds of each.
};

/// Places the rest of the pieces by rule of thumb, and leaves the state as if a turn were ending.
void finish_opening_quickly(const Evaluator& evaluator, State& state);
/// The current player's chance after this settlement or road, and then `finish_opening_quickly`.
float chance_with_placement(const Evaluator& evaluator, State state, const Action& placement);
/// The current player's settlement or road, by `chance_with_placement`.
Action quick_placement(const Evaluator& evaluator, const State& state, OpeningCare care, Random& random);

}  // namespace parlor::catan::bots

// How the players of a playout place their first pieces.
#pragma once

#include "catan/bots/evaluation/evaluator.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::bots {

struct OpeningCare {
    int sites = 1;    ///< This many corners are evaluated for a settlement.
    float noise = 0;  ///< Up to this is added to the log odds of each.
};

/// The current player's settlement or road. Each choice is evaluated with the rest of the opening filled in
/// by rule of thumb.
Action quick_placement(const Evaluator& evaluator, const State& state, OpeningCare care, Random& random);

}  // namespace parlor::catan::bots

// Games that a network plays against itself, turned into lessons by TD(λ) (Sutton, 1988).
#pragma once

#include <vector>

#include "offline/catan/learner.hpp"

namespace parlor::catan::learning {

struct Practice {
    /// 1 teaches a position who won in the end, and 0 what the network thinks a turn later.
    float lambda = 0.7F;
    float trading = 0.1F;  ///< The share of games in which players trade with each other.
};

/// Plays one game, whose island, table and dice come from `random`, and adds a lesson for each turn.
void practise(const bots::Network& network, const Practice& practice, Random random,
              std::vector<Lesson>& lessons);

}  // namespace parlor::catan::learning

#pragma once

#include <vector>

#include "parlor/catan/rules.hpp"

namespace parlor::catan::testing {

/// Any legal move of the pending seat, with offers, counters and every discard among them.
Action any_action(const Rules& rules, const State& state, Random& random);

/// With no regard to the rules, and now and then with a place, a seat or a count that does not exist.
Action wild_action(Random& random);
Outcome wild_outcome(Random& random);

/// Every action that some state could list, but for discards, and some that none could.
std::vector<Action> candidate_actions(const Grid& grid);

/// The state with all that `seat` cannot see dealt afresh: its rivals' cards, and the deck.
State scrambled(const State& state, Seat seat, Random& random);

}  // namespace parlor::catan::testing

#pragma once

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::testing {

/// Any legal move of the pending seat, offers, counters and resignations included. It leans toward buying
/// and building, since uniform play seldom reaches hotels, shortages or large debts.
Action any_action(const Rules& rules, const State& state, Random& random);

/// With no regard to the rules, and now and then with a square, a seat or an amount that cannot be.
Action wild_action(Random& random);
Outcome wild_outcome(Random& random);

}  // namespace parlor::monopoly::testing

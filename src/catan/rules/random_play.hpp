// The `random` yardstick. It lives with the rules so that the two are compiled as one.
#pragma once

#include "parlor/catan/action.hpp"
#include "parlor/catan/state.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

/// Picks a legal action for the pending seat, whose hand this is. It never offers or accepts a trade.
Action random_action(const Rules& rules, const PublicState& state, const Hand& hand, Random random);

}  // namespace parlor::catan

// The `random` yardstick. It lives with the rules so that the two are compiled as one.
#pragma once

#include "parlor/catan/action.hpp"
#include "parlor/catan/state.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

/// Any legal action of the seat that must decide, whose hand this is, but it never offers or accepts.
Action random_action(const Rules& rules, const PublicState& state, const Hand& hand, Random random);

}  // namespace parlor::catan

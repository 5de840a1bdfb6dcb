// Whole states that agree with all that a seat knows, for it to plan in.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// Deals the hidden cards at random, as likely as the count in `memory` makes them.
State sample_world(const Rules& rules, const View& view, const Memory& memory, Random& random);

}  // namespace parlor::catan::bots

// Determinization: a world is a whole state that agrees with everything that one seat knows.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// Deals the hidden cards at random, with the probabilities that the count in `memory` gives.
State sample_world(const Rules& rules, const View& view, const Memory& memory, Random& random);

}  // namespace parlor::catan::bots

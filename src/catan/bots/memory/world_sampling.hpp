// Determinization: a world is a whole state that agrees with everything that one seat knows.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// Deals the hidden cards at random, with the probabilities that the count in `memory` gives.
State sample_world(const Rules& rules, const View& view, const Memory& memory, Random& random);
/// Does the same to a world that already has the view's table.
void deal_again(const Rules& rules, const View& view, const Memory& memory, Random& random, State& world);

}  // namespace parlor::catan::bots

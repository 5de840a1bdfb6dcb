// Whether a turn is sure to be won, found by trying every legal action through the public rules alone.
#pragma once

#include <optional>

#include "parlor/catan/state.hpp"

namespace parlor::catan::testing {

/// For the player whose turn it is, who knows no more than their view shows, and trades with nobody.
/// No answer if that would take more than `most_steps` actions and outcomes.
std::optional<bool> wins_by_brute_force(const Rules& rules, const State& state, int most_steps);

}  // namespace parlor::catan::testing

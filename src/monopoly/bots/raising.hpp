#pragma once

#include <optional>

#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly::bots {

/// `next_raise`, but only from these deeds of the seat.
std::optional<Action> raise_from(const Rules& rules, const State& state, Seat seat, Money wanted,
                                 SquareSet deeds);

}  // namespace parlor::monopoly::bots

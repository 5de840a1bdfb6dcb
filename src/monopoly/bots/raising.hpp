#pragma once

#include <optional>

#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly::bots {

/// `next_raise`, but only from these deeds of the seat.
std::optional<Action> raise_from(const Rules& rules, const State& state, Seat seat, Money wanted,
                                 SquareSet deeds);

/// The next step by a fixed order: lone deeds, then buildings, then the other deeds, the cheapest first.
/// The seat must have something left to raise cash with.
Action raise_by_rote(const Rules& rules, const State& state, Seat seat);

}  // namespace parlor::monopoly::bots

#pragma once

#include <optional>

#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly::bots {

/// Works as `next_raise` does, but uses only these deeds of the seat.
std::optional<Action> raise_from(const Rules& rules, const State& state, Seat seat, Money wanted,
                                 SquareSet deeds);

/// The next step toward holding `wanted` that leaves the most net worth in the end: mortgages cost none, and
/// a building costs half its price. Nothing once the seat holds that much, which it must be able to raise.
std::optional<Action> raise_at_least_loss(const Rules& rules, const State& state, Seat seat, Money wanted);

/// The next step by a fixed order: lone deeds, then buildings, then the other deeds, the cheapest first.
/// The seat must have something left to raise cash with.
Action raise_in_fixed_order(const Rules& rules, const State& state, Seat seat);

}  // namespace parlor::monopoly::bots

// The rules engine. `pending` says what comes next, `check` is the only judge of what is legal, and `apply`
// changes the state. Dice and draws come from outside. Nothing here allocates.
#pragma once

#include <cstdint>

#include "parlor/core/error.hpp"
#include "parlor/core/fixed_vector.hpp"
#include "parlor/core/random.hpp"
#include "parlor/monopoly/event.hpp"

namespace parlor::monopoly {

enum class Prompt : std::uint8_t { roll, end_turn, buy, bid, debt, trade, lift, none };

/// `random` deals the deeds. Throws an Error if there are too few to go round.
State new_game(const Rules& rules, int seats, Random random);

Pending pending(const State& state);
/// Prompt::none unless a seat must decide.
Prompt prompt(const State& state);

Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action);
Verdict check(const Rules& rules, const State& state, const Outcome& outcome);

/// The action is the pending seat's. It, or the outcome, must have passed `check`.
void apply(const Rules& rules, State& state, const Action& action, EventSink* sink = nullptr);
void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink = nullptr);

/// Ends a running game as it stands; the richest player wins.
void adjourn(const Rules& rules, State& state, EventSink* sink = nullptr);

/// A fair outcome for the pending throw or draw.
Outcome random_outcome(const Rules& rules, const State& state, Random& random);

using Actions = FixedVector<Action, 80>;

/// Every legal action except offers and counters. Of bids, only the lowest.
Actions legal_actions(const Rules& rules, const State& state);

}  // namespace parlor::monopoly

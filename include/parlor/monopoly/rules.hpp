// The rules engine. `pending` says what comes next, `check` says whether a step is legal, and `apply`
// changes the state. Dice and draws come from outside. Nothing here allocates.
#pragma once

#include <variant>

#include "parlor/core/error.hpp"
#include "parlor/core/fixed_vector.hpp"
#include "parlor/core/random.hpp"
#include "parlor/monopoly/event.hpp"

namespace parlor::monopoly {

/// `random` deals the deeds. Throws an Error if there are too few to go round.
State new_game(const Rules& rules, int seats, Random random);

/// Prompt::none unless a seat must decide.
inline Prompt prompt(const State& state) {
    return state.tasks.empty() ? Prompt::none : task_traits(state.tasks.back()).prompt;
}

inline Pending pending(const State& state) {
    using Kind = Pending::Kind;
    if (state.tasks.empty()) return {Kind::over, state.winner};
    const Task& task = state.tasks.back();
    if (const TaskTraits traits = task_traits(task); traits.for_mover) return {traits.kind, state.turn};
    if (const auto* debt = std::get_if<task::Debt>(&task)) return {Kind::decision, debt->payment.payer};
    if (const auto* trade = std::get_if<task::Trade>(&task)) return {Kind::decision, trade->offer.to};
    if (const auto* auction = std::get_if<task::Auction>(&task)) return {Kind::decision, auction->asked};
    return {Kind::decision, std::get<task::Lift>(task).seat};
}

Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action);
Verdict check(const Rules& rules, const State& state, const Outcome& outcome);

/// The action is the pending seat's. It, or the outcome, must have passed `check`.
void apply(const Rules& rules, State& state, const Action& action, EventSink* sink = nullptr);
void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink = nullptr);

/// Ends a running game as it stands; the richest player wins.
void adjourn(const Rules& rules, State& state, EventSink* sink = nullptr);

/// A fair draw from what is left of this deck.
Drawn random_card(const Rules& rules, const State& state, Deck deck, Random& random);

inline Roll random_roll(Random& random) {
    const int first = random.between(1, 6);
    return Roll::of(first, random.between(1, 6));
}

/// A fair outcome for the pending throw or draw.
inline Outcome random_outcome(const Rules& rules, const State& state, Random& random) {
    if (const auto* draw = state.waiting_for<task::Draw>())
        return random_card(rules, state, draw->deck, random);
    return random_roll(random);
}

using Actions = FixedVector<Action, 96>;

/// Every legal action except offers and counters. Of bids, only the lowest.
Actions legal_actions(const Rules& rules, const State& state);

}  // namespace parlor::monopoly

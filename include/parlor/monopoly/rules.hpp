// The rules engine. `pending` says what comes next, `check` says whether a step is legal, and `apply`
// changes the state. Dice and draws come from outside. Nothing here allocates.
#pragma once

#include <cstdint>
#include <variant>

#include "parlor/core/error.hpp"
#include "parlor/core/fixed_vector.hpp"
#include "parlor/core/random.hpp"
#include "parlor/monopoly/event.hpp"
#include "parlor/monopoly/speed_die.hpp"

namespace parlor::monopoly {

/// What a seat is asked to decide.
enum class Prompt : std::uint8_t { roll, end_turn, buy, bid, debt, trade, lift, move, none };

/// `random` deals the deeds. Throws an Error if there are too few to go round, or if a player could
/// start with the net worth that is the goal.
State new_game(const Rules& rules, int seats, Random random);

/// What the pending seat is asked, or Prompt::none if no seat must decide.
inline Prompt prompt(const State& state) {
    if (state.tasks.empty()) return Prompt::none;
    switch (state.tasks.back().index()) {
        case task_index<task::StartRoll>: return Prompt::roll;
        case task_index<task::EndTurn>: return Prompt::end_turn;
        case task_index<task::Buy>: return Prompt::buy;
        case task_index<task::Auction>: return Prompt::bid;
        case task_index<task::Debt>: return Prompt::debt;
        case task_index<task::Trade>: return Prompt::trade;
        case task_index<task::Lift>: return Prompt::lift;
        case task_index<task::ChooseMove>: return Prompt::move;
        default: return Prompt::none;
    }
}

inline Pending pending(const State& state) {
    using Kind = Pending::Kind;
    if (state.tasks.empty()) return {Kind::over, state.winner};
    const Task& task = state.tasks.back();
    // The commonest tasks are tested first.
    if (holds_any<task::StartRoll, task::EndTurn, task::Buy>(task)) return {Kind::decision, state.turn};
    if (std::holds_alternative<task::Throw>(task)) return {Kind::dice, state.turn};
    if (std::holds_alternative<task::Draw>(task)) return {Kind::card, state.turn};
    if (const auto* debt = std::get_if<task::Debt>(&task)) return {Kind::decision, debt->payment.payer};
    if (const auto* trade = std::get_if<task::Trade>(&task)) return {Kind::decision, trade->offer.to};
    if (const auto* auction = std::get_if<task::Auction>(&task)) return {Kind::decision, auction->asked};
    if (const auto* lift = std::get_if<task::Lift>(&task)) return {Kind::decision, lift->seat};
    return {Kind::decision, state.turn};
}

/// The number of dice in the pending throw, or in the one that `roll` would start: 3 with the speed die.
inline int dice_due(const State& state) {
    const Player& player = state.players[state.turn];
    if (!player.speed_die || player.in_jail) return 2;
    const auto* dice = state.waiting_for<task::Throw>();
    return dice != nullptr && dice->for_utility ? 2 : 3;
}

/// The steps that `move` may take after this roll. There are none unless it is a bus or triples.
using MoveChoices = IdSet<int, square_count>;
MoveChoices move_choices(Roll roll);

/// How far a bonus move takes `seat` from this square: 1 to 39, or 0 if it has nowhere to go.
int bonus_steps(const Rules& rules, const State& state, Seat seat, Square from);

/// The round after which the game ends, by its round limit or because time has been called; 0 for none.
inline int last_round(const Rules& rules, const State& state) {
    return state.time_called ? state.round : rules.options.round_limit;
}

Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action);
Verdict check(const Rules& rules, const State& state, const Outcome& outcome);

/// Takes a step that has passed `check`. An action is the pending seat's.
void apply(const Rules& rules, State& state, const Action& action, EventSink* sink = nullptr);
void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink = nullptr);

/// Ends a running game as it stands; the richest player wins.
void adjourn(const Rules& rules, State& state, EventSink* sink = nullptr);

/// Makes the present round of a running game its last. A second call does nothing.
void call_time(const Rules& rules, State& state, EventSink* sink = nullptr);

/// A fair draw from what is left of this deck.
Drawn random_card(const Rules& rules, const State& state, Deck deck, Random& random);

/// A fair throw of two or three dice.
inline Roll random_roll(Random& random, int dice = 2) {
    const int first = random.between(1, 6);
    const int second = random.between(1, 6);
    return Roll::of(first, second, dice == 3 ? random.between(1, 6) : 0);
}

/// A fair outcome for the pending throw or draw.
Outcome random_outcome(const Rules& rules, const State& state, Random& random);

using Actions = FixedVector<Action, 96>;

/// Every legal action except offers and counters. Only the lowest bid is listed.
Actions legal_actions(const Rules& rules, const State& state);

}  // namespace parlor::monopoly

// The rules engine. `pending` says what comes next, `check` says whether a step is legal, and `apply` changes
// the state. Dice, draws and thefts come from outside. Nothing here allocates.
#pragma once

#include "parlor/catan/event.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

/// A game at the start of its opening.
State new_game(const Rules& rules, int seats);

inline Pending pending(const PublicState& state) {
    using Kind = Pending::Kind;
    if (state.tasks.empty()) return {Kind::over, state.winner};
    const Task& task = state.tasks.back();
    switch (task.prompt) {
        case Prompt::dice: return {Kind::dice, state.turn};
        case Prompt::draw: return {Kind::card, state.turn};
        case Prompt::theft: return {Kind::theft, state.turn};
        default: return {Kind::decision, task.seat};
    }
}

/// An action is judged by what its seat can see, so a refusal gives nothing away.
Verdict check(const Rules& rules, const View& view, const Action& action);
Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action);
Verdict check(const Rules& rules, const State& state, const Outcome& outcome);

/// Refuses a verb that the seat cannot use anywhere or in any way just now. The refusal explains a disabled
/// button.
Verdict check_verb(const Rules& rules, const View& view, Verb verb);

/// Takes a step that has passed `check`. An action is the pending seat's.
void apply(const Rules& rules, State& state, const Action& action, EventSink* sink = nullptr);
void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink = nullptr);

/// Ends a running game as it stands; the first of `ranking` wins.
void adjourn(const Rules& rules, State& state, EventSink* sink = nullptr);

/// A fair outcome for the pending throw, draw or theft.
Outcome random_outcome(const Rules& rules, const State& state, Random& random);

}  // namespace parlor::catan

// The rules engine. `pending` says what comes next, `check` is the only judge of what is legal, and `apply`
// changes the state. Dice, draws and thefts come from outside. Nothing here allocates.
#pragma once

#include "parlor/catan/event.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

/// At the start of the opening.
State new_game(const Rules& rules, int seats);

inline Pending pending(const PublicState& state) {
    using Kind = Pending::Kind;
    if (state.tasks.empty()) return {Kind::over, state.winner};
    const Task& task = state.tasks.back();
    if (task.prompt < Prompt::dice) return {Kind::decision, task.seat};
    return {task.prompt == Prompt::dice   ? Kind::dice
            : task.prompt == Prompt::draw ? Kind::card
                                          : Kind::theft,
            state.turn};
}

/// An action is judged by what its seat can see, so a refusal gives nothing away.
Verdict check(const Rules& rules, const View& view, const Action& action);
Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action);
Verdict check(const Rules& rules, const State& state, const Outcome& outcome);

/// Why the seat can do this nowhere and in no way just now, if so: the reason for a disabled button.
Verdict check_verb(const Rules& rules, const View& view, Verb verb);

/// The action is the pending seat's. It, or the outcome, must have passed `check`.
void apply(const Rules& rules, State& state, const Action& action, EventSink* sink = nullptr);
void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink = nullptr);

/// Ends a running game as it stands; the first of `ranking` wins.
void adjourn(const Rules& rules, State& state, EventSink* sink = nullptr);

/// A fair outcome for the pending throw, draw or theft.
Outcome random_outcome(const Rules& rules, const State& state, Random& random);

}  // namespace parlor::catan

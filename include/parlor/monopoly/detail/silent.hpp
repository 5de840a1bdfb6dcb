// Faster ways to take a step, for Game to hand to Match. They may change in any version.
#pragma once

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {

/// Rolling or ending the turn when asked to, which is always legal and is two moves in three.
inline bool is_routine(const State& state, Verb verb) {
    return (verb == Verb::roll && state.waiting_for<task::StartRoll>() != nullptr) ||
           (verb == Verb::end_turn && state.waiting_for<task::EndTurn>() != nullptr);
}

// The commonest steps, for simulations and playouts: `apply` with no sink and nothing to look up.
void end_turn_silently(const Rules& rules, State& state);
void throw_silently(const Rules& rules, State& state, Roll roll);
void draw_silently(const Rules& rules, State& state, Random& random);

/// As `apply`, but the sink hears only the dealings, which are all that a bot remembers.
void apply_dealing(const Rules& rules, State& state, const Action& action, EventSink* sink);

/// As `apply_dealing`, with the commonest steps done on the spot.
inline void apply_tersely(const Rules& rules, State& state, const Action& action, EventSink* sink = nullptr) {
    if (action.verb == Verb::roll) {
        state.tasks.back().emplace<task::Throw>();
    } else if (action.verb == Verb::end_turn) {
        end_turn_silently(rules, state);
    } else {
        apply_dealing(rules, state, action, sink);
    }
}

/// Applies `random_outcome` with no sink. Chance causes no dealing, so no memory misses anything.
inline void resolve_silently(const Rules& rules, State& state, Random& random) {
    if (state.waiting_for<task::Throw>() != nullptr) return throw_silently(rules, state, random_roll(random));
    draw_silently(rules, state, random);
}

}  // namespace parlor::monopoly

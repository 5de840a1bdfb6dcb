// A cheaper `apply` for the rollouts of a bot's search, which send no events and make only legal moves.
#pragma once

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {

void end_turn_silently(const Rules& rules, State& state);
void throw_silently(const Rules& rules, State& state, Roll roll);
void draw_silently(const Rules& rules, State& state, Random& random);

inline void act_silently(const Rules& rules, State& state, const Action& action) {
    if (action.verb == Verb::roll) {
        state.tasks.back().emplace<task::Throw>();
    } else if (action.verb == Verb::end_turn) {
        end_turn_silently(rules, state);
    } else {
        apply(rules, state, action);
    }
}

}  // namespace parlor::monopoly

#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The move of the situation's seat, which must be the pending one.
Move move_in(const Situation& now);

/// Chooses the pending seat's move, for a bot of this style.
Decision<Action> choose_move(const Rules& rules, const State& state, const Memory& memory, const Brief& brief,
                             const Style& style);

}  // namespace parlor::monopoly::bots

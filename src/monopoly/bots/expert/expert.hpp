// Expert. It leaves to Hard what Hard works out exactly, and puts every other choice through its search.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Chooses the pending seat's move.
Decision<Action> expert_move(const Rules& rules, const State& state, const Memory& memory,
                             const Brief& brief);

/// Does the work of `weigh`, for the pending seat.
Weighing<Action> weigh_moves(const Rules& rules, const State& state, const Memory& memory, const Brief& brief,
                             const std::optional<Action>& also);

}  // namespace parlor::monopoly::bots

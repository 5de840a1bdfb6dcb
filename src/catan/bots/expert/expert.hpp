// The Expert bot, and the weighing of moves behind hints and the coach.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

Decision<Action> expert_move(const Rules& rules, const View& view, const Memory& memory, const Brief& brief);

/// The reasons are for the mover alone.
Weighing<Action> weigh_moves(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                             const std::optional<Action>& also);

}  // namespace parlor::catan::bots

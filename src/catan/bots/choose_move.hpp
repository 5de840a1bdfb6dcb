#pragma once

#include "catan/bots/style.hpp"
#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// Chooses a move in the given style, ignoring the brief's level. The view's seat must be the one to decide.
Decision<Action> choose_move(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                             const Style& style);

}  // namespace parlor::catan::bots

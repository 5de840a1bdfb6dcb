#pragma once

#include "catan/bots/style.hpp"
#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// The move of a bot that plays in this style, whatever the brief's level.
Decision<Action> choose_move(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                             const Style& style);

}  // namespace parlor::catan::bots

#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The move of a bot of any style, at any prompt.
Move choose_move(const Rules& rules, const State& state, const Memory& memory, const Brief& brief,
                 const Style& style);

}  // namespace parlor::monopoly::bots

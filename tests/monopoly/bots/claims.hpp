// What each reason with figures claims, worked out by playing the move and without the bots' own code.
#pragma once

#include "parlor/core/bot.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::testing {

/// Whether the figures of the move's reason are those of the position, and bear out its sentence.
bool figures_are_true(const Rules& rules, const State& state, const Decision<Action>& move);

}  // namespace parlor::monopoly::testing

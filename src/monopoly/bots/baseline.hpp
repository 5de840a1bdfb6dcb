// The fixed yardstick: a sound rule-of-thumb player. docs/bots-monopoly.md lists its rules. Never tune it,
// since every figure of strength is measured against it.
#pragma once

#include "parlor/monopoly/bots.hpp"

namespace parlor::monopoly::bots {

Decision<Action> baseline_move(const Rules& rules, const View& view, const Memory& memory,
                               SeatSet left_in_peace);

}  // namespace parlor::monopoly::bots

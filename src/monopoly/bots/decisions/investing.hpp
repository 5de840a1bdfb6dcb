// Decides when to build and when to lift mortgages.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The bot's next investment at the end of its turn, if any. It never undoes a step of the same turn.
std::optional<Move> invest(const Situation& now);

/// The bot's next step at the `lift` prompt. Whatever `invest` would lift later is lifted now, which saves a
/// second fee.
std::optional<Move> lift_received(const Situation& now);

ListedReason reason_to_build(const Situation& now, Square street);

}  // namespace parlor::monopoly::bots

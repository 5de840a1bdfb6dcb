// Putting cash into buildings and into lifting mortgages.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The next step at the end of its turn. It never undoes a step of the same turn.
std::optional<Move> invest(const Situation& now);

/// The next step at the `lift` prompt. It lifts now, with no second fee, whatever `invest` would go on to
/// lift.
std::optional<Move> lift_received(const Situation& now);

}  // namespace parlor::monopoly::bots

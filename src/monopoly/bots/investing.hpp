// Putting cash into buildings and into lifting mortgages.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The next step, at the end of its turn or at the `lift` prompt. It never undoes a step of the same turn.
std::optional<Move> invest(const Situation& now);

}  // namespace parlor::monopoly::bots

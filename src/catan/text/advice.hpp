#pragma once

#include "catan/text/game_info.hpp"

namespace parlor::catan {

/// The sentence with which a hint suggests an action, such as "Roll the dice."
Message advice(const GameInfo& game, const PublicState& state, const Action& action);

}  // namespace parlor::catan

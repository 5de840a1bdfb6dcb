// A bot's own turn.
#pragma once

#include "catan/bots/situation.hpp"

namespace parlor::catan::bots {

/// The roll, or a knight before it.
Move start_turn(Situation& now);

/// The first action of the best plan for the rest of the turn.
Move go_on(Situation& now);

}  // namespace parlor::catan::bots

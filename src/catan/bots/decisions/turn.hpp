// Chooses the moves of a bot's own turn.
#pragma once

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

/// Chooses between rolling and playing a knight first. The bot must be able to play one.
Move start_turn(Situation& situation);

/// Chooses a knight, an offer, or the first action of the best plan for the rest of the turn.
Move continue_turn(Situation& situation);

}  // namespace parlor::catan::bots

// Chooses a bot's first two settlements and their roads.
#pragma once

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

Move place_settlement(Situation& situation);
Move place_road(Situation& situation);

}  // namespace parlor::catan::bots

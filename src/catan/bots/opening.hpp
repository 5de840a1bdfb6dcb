// The first two settlements and their roads.
#pragma once

#include "catan/bots/situation.hpp"

namespace parlor::catan::bots {

Move place_settlement(Situation& now);
Move place_road(Situation& now);

}  // namespace parlor::catan::bots

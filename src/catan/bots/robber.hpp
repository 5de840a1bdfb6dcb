// Where to send the robber, and whom to rob.
#pragma once

#include "catan/bots/situation.hpp"

namespace parlor::catan::bots {

Move move_robber(Situation& now);

/// What playing a knight now would add to the chance of winning.
float knight_gain(Situation& now);

}  // namespace parlor::catan::bots

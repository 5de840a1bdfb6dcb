// Chooses where to move the robber, and whom to rob.
#pragma once

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

Move move_robber(Situation& situation);

/// Returns what playing a knight now would add to the bot's chance of winning. It must be able to play one.
float knight_gain(Situation& situation);

}  // namespace parlor::catan::bots

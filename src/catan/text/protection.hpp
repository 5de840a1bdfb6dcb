// What the friendly robber's rule means just now, in words. Each message is empty where it does not apply.
#pragma once

#include "catan/text/game_info.hpp"

namespace parlor::catan {

/// Names the protected players who have built at the hex.
Message who_is_protected_at(const GameInfo& game, const PublicState& state, Hex hex);
/// Tells the player who must move the robber what limits the choice.
Message limits_on_robber(const GameInfo& game, const PublicState& state);

}  // namespace parlor::catan

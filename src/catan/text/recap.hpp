#pragma once

#include "catan/text/game_info.hpp"

namespace parlor::catan {

/// What has changed for a seat, in whole sentences. It is empty if nothing has.
Message changes_of(const GameInfo& game, const PublicState& before, const PublicState& now, Seat seat);

}  // namespace parlor::catan

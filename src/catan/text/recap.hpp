#pragma once

#include "catan/text/game_info.hpp"

namespace parlor::catan {

/// What changed for a seat, as phrases that follow its name: "built 2 roads", "shows 6 points".
std::vector<std::string> changes_of(const GameInfo& game, const PublicState& before, const PublicState& now,
                                    Seat seat);

}  // namespace parlor::catan

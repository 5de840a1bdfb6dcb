#pragma once

#include "catan/text/game_info.hpp"
#include "text/guide.hpp"

namespace parlor::catan {

std::vector<Chapter> rules_guide(const GameInfo& game, const Map& map);

/// For the seat that must decide, the most pressing first.
std::vector<Tip> tips_for(const GameInfo& game, const PublicState& state, Seat seat);

}  // namespace parlor::catan

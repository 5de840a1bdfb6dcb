#pragma once

#include "monopoly/text/game_info.hpp"
#include "text/guide.hpp"

namespace parlor::monopoly {

std::vector<Chapter> rules_guide(const GameInfo& game);

/// For the seat that must decide, the most pressing first.
std::vector<Tip> tips_for(const GameInfo& game, const TableView& state);

}  // namespace parlor::monopoly

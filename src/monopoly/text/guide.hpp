#pragma once

#include <vector>

#include "monopoly/text/game_info.hpp"
#include "text/guide.hpp"

namespace parlor::monopoly {

/// How to play, by the options in force and with the theme's names.
std::vector<Chapter> rules_guide(const GameInfo& game);

/// The tips for the seat that must decide, with the most pressing first.
std::vector<Tip> tips_for(const GameInfo& game, const TableView& state);

}  // namespace parlor::monopoly

#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// A legal move of the pending seat, as a hint says it: "Buy Tea Dock."
Message hint_for(const GameInfo& game, const TableView& state, const Action& action);

}  // namespace parlor::monopoly

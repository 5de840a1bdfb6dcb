#pragma once

#include "monopoly/text/game_info.hpp"
#include "text/log_line.hpp"

namespace parlor::monopoly {

/// What the log says of one event, with each sum explained. The text is empty for an event that it leaves
/// out.
LogLine log_line_for(const GameInfo& game, const Event& event, const TableView& after);

}  // namespace parlor::monopoly

#pragma once

#include "monopoly/text/game_info.hpp"
#include "text/log_line.hpp"

namespace parlor::monopoly {

/// Whether the event is an offer or a refusal between bots. Only the deal that they may reach is shown.
bool is_haggling_of_bots(const GameInfo& game, const Event& event);

/// What the log says of one event, with each sum explained. The text is empty for an event that it leaves
/// out.
LogLine log_line_for(const GameInfo& game, const Event& event, const TableView& after);

}  // namespace parlor::monopoly

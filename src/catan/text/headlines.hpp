#pragma once

#include "catan/text/game_info.hpp"
#include "text/log_line.hpp"

namespace parlor::catan {

/// Gives the event's line its topic and its dice, and a few public words if it is worth a glance.
LogLine with_headline(const GameInfo& game, const Event& event, LogLine line);

}  // namespace parlor::catan

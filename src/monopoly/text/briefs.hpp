#pragma once

#include "monopoly/text/game_info.hpp"
#include "text/log_line.hpp"

namespace parlor::monopoly {

/// How an event shows among the last events.
struct EventBrief {
    LogLine::Topic topic = LogLine::Topic::other;
    Message words;  ///< Empty for an event that is not worth a glance, or that has a banner.
};

EventBrief brief_of(const GameInfo& game, const Event& event, const TableView& after);

}  // namespace parlor::monopoly

#pragma once

#include <optional>
#include "parlor/core/message.hpp"
#include "parlor/core/play.hpp"
#include "parlor/core/seat.hpp"

namespace parlor {

/// One line of a game's story.
struct LogLine {
    enum class Weight : std::uint8_t { routine, notable, heading };
    /// What a line is about, which chooses its icon.
    enum class Topic : std::uint8_t {
        other,
        dice,
        move,
        money,
        card,
        deed,
        building,
        trade,
        auction,
        harvest,
        setback,
        award
    };

    Seat seat = Seat::none;
    Message text;
    Weight weight = Weight::routine;
    Message reason;  ///< A bot's.
    Message secret;  ///< What the insiders read instead of `text`.
    SeatSet insiders;
    Topic topic = Topic::other;
    /// A few words for the last events, beside the seat's symbol and the icon, such as "$32 to Amber". They
    /// hold no secret. A line without them is only in the log.
    Message brief;
    std::optional<Roll> roll;  ///< Shown as dice in place of the icon.
};

inline LogLine about(LogLine::Topic topic, LogLine line, Message brief = {}) {
    line.topic = topic;
    line.brief = std::move(brief);
    return line;
}

inline LogLine notable(LogLine line) {
    line.weight = LogLine::Weight::notable;
    return line;
}

}  // namespace parlor

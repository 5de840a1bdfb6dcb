#pragma once

#include "parlor/core/message.hpp"
#include "parlor/core/seat.hpp"

namespace parlor {

/// One line of a game's story.
struct LogLine {
    enum class Weight : std::uint8_t { routine, notable, heading };

    Seat seat = Seat::none;
    Message text;
    Weight weight = Weight::routine;
    Message reason;  ///< A bot's.
    Message secret;  ///< What the insiders read instead of `text`.
    SeatSet insiders;
};

inline LogLine notable(LogLine line) {
    line.weight = LogLine::Weight::notable;
    return line;
}

}  // namespace parlor

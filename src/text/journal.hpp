#pragma once

#include "text/log_line.hpp"

namespace parlor {

/// Where a narrator writes a game's story.
class Journal {
public:
    virtual ~Journal() = default;

    virtual void add(LogLine line) = 0;
    /// Replaces the last line with one that says more. Its reason stands, unless this gives another.
    virtual void amend(LogLine line) = 0;
    virtual bool ends_with(const Message& text) const = 0;
    /// Adds a heading, if that round has none yet.
    virtual void begin_round(int round) = 0;
    /// The lines that follow make one entry.
    virtual void begin_turn(Seat seat) = 0;
};

}  // namespace parlor

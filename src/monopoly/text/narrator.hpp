#pragma once

#include <optional>

#include "monopoly/text/game_info.hpp"
#include "parlor/core/reason.hpp"
#include "text/journal.hpp"

namespace parlor::monopoly {

/// Writes events into the log, explaining each sum.
class Narrator {
public:
    Narrator(const GameInfo& game, Journal& log) : game_(game), log_(log) {}

    void begin(const TableView& start);
    /// `reason` is the bot's, for the decision that caused the event.
    void tell(const Event& event, const TableView& after, Reason reason);

private:
    /// What one player has just built on one group, which gets one line.
    struct Works {
        Seat seat;
        SquareSet group;
        TableView before;
        Money cost = 0;
        std::string text;
    };

    void tell_works(const event::Built& built, const TableView& after, LogLine line);

    GameInfo game_;
    Journal& log_;
    bool rent_just_told_ = false;
    std::optional<Works> works_;
};

}  // namespace parlor::monopoly

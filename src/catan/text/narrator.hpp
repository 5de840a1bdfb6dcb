#pragma once

#include "catan/text/game_info.hpp"
#include "parlor/core/reason.hpp"
#include "text/journal.hpp"

namespace parlor::catan {

/// Turns events into the log's sentences. What only some seats may know goes in a line's secret.
class Narrator {
public:
    Narrator(const GameInfo& game, Journal& log) : game_(game), log_(log) {}

    void begin(const PublicState& start);
    /// `reason` is that of the bot whose move this is.
    void tell(const Event& event, const TableView& after, Reason reason);

private:
    /// Whether the event is part of a bot's haggling in which no person has shown an interest.
    bool is_idle_haggling(const Event& event, Seat turn);

    const GameInfo& game_;
    Journal& log_;
    bool person_is_willing_ = false;  ///< A person has accepted or countered the offer on the table.
};

}  // namespace parlor::catan

#pragma once

#include <optional>

#include "monopoly/text/game_info.hpp"
#include "parlor/core/reason.hpp"
#include "text/journal.hpp"

namespace parlor::monopoly {

/// Writes a game's events into its log, and merges those that a player would see as one.
class Narrator {
public:
    Narrator(const GameInfo& game, Journal& log) : game_(game), log_(log) {}

    void begin(const TableView& start);
    /// `reason` is the bot's, for the decision that caused the event.
    void tell(const Event& event, const TableView& after, Reason reason);

private:
    /// The buildings that one player has just put on one group, which share a line.
    struct BuildingRun {
        Seat seat;
        SquareSet group;
        TableView before;
        Money cost = 0;
        Message text;
    };

    void tell_building(const event::Built& built, const TableView& after, LogLine line);

    GameInfo game_;
    Journal& log_;
    bool rent_just_told_ = false;
    std::optional<BuildingRun> run_;
};

}  // namespace parlor::monopoly

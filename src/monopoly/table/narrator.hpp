#pragma once

#include <optional>

#include "monopoly/table/cast.hpp"
#include "scene/game_log.hpp"

namespace parlor::monopoly {

/// Writes events into the log, explaining each sum.
class Narrator {
public:
    Narrator(const Cast& cast, scene::GameLog& log) : cast_(cast), log_(log) {}

    void begin(const State& start);
    /// `reason` is the bot's, for the decision that caused the event.
    void tell(const Event& event, const State& after, std::string_view reason);

private:
    /// What one player has just built on one group, which gets one line.
    struct Works {
        Seat seat;
        SquareSet group;
        State before;
        Money cost = 0;
        std::string text;
    };

    void tell_works(const event::Built& built, const State& after, LogLine line);

    Cast cast_;
    scene::GameLog& log_;
    bool rent_just_told_ = false;
    std::optional<Works> works_;
};

}  // namespace parlor::monopoly

#pragma once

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
    Cast cast_;
    scene::GameLog& log_;
    bool rent_just_told_ = false;
};

}  // namespace parlor::monopoly

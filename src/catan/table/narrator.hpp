#pragma once

#include "catan/table/cast.hpp"
#include "scene/game_log.hpp"

namespace parlor::catan {

/// Turns events into the log's sentences. What only some seats may know goes in a line's secret.
class Narrator {
public:
    Narrator(const Cast& cast, scene::GameLog& log) : cast_(cast), log_(log) {}

    void begin(const PublicState& start);
    /// `reason` is that of the bot whose move this is.
    void tell(const Event& event, const State& after, std::string_view reason);

private:
    void tell_harvest(const event::Produced& harvest, bool opening);

    const Cast& cast_;
    scene::GameLog& log_;
};

}  // namespace parlor::catan

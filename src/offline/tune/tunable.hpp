// How a game plugs into the tuner.
#pragma once

#include "match/session.hpp"
#include "offline/tune/spsa.hpp"

namespace parlor::tune {

struct Tunable {
    const GameKind* kind = nullptr;
    /// Gives the weights with which a level plays.
    std::vector<Weight> (*weights)(Level level) = nullptr;
    /// Plays a new game out. The bot at `seat` has these values in place of its level's weights.
    Playout (*play)(const Session& session, Seat seat, const Values& values) = nullptr;
};

}  // namespace parlor::tune

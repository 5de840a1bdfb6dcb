// What any game's bot is told besides its view of the game, and what it answers.
#pragma once

#include <optional>
#include <stop_token>

#include "parlor/core/play.hpp"
#include "parlor/core/random.hpp"
#include "parlor/core/reason.hpp"

namespace parlor {

struct Brief {
    Level level = Level::medium;
    Random random{0};
    SeatSet left_in_peace;  ///< Seats that want no offers.
    /// A stop is requested once nobody waits for the answer: any legal move will then do.
    std::stop_token stop;
    /// Under a time limit, about how many more turns there will be before time is called.
    std::optional<int> turns_left;

    bool stopped() const { return stop.stop_requested(); }
};

/// A bot's move, and why.
template <class Action>
struct Decision {
    Action action;
    Reason reason;
};

}  // namespace parlor

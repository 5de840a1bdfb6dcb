// What any game's bot is told besides its view of the game, and what it answers.
#pragma once

#include <optional>
#include <stop_token>
#include <vector>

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
    /// Scales the work that Expert spends on a decision. With 0 it goes by its evaluation alone.
    float effort = 1;

    bool stopped() const { return stop.stop_requested(); }
};

/// A bot's move, and why.
template <class Action>
struct Decision {
    Action action;
    Reason reason;
};

/// A move as Expert weighs it.
template <class Action>
struct WeighedMove {
    Action action;
    Reason reason;
    float chance =
        0;  ///< The mover's chance of winning, if they make this move and go on as well as they can.
    float error = 0;  ///< The standard error of the gap between this chance and that of the first move.
};

/// The move that Expert would make, and then others from better to worse. No two are the same choice.
template <class Action>
using Weighing = std::vector<WeighedMove<Action>>;

}  // namespace parlor

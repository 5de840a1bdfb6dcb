// What any game's bot is told besides its view of the game, and what it answers.
#pragma once

#include <atomic>
#include <string_view>

#include "parlor/core/play.hpp"
#include "parlor/core/random.hpp"

namespace parlor {

struct Brief {
    Level level = Level::medium;  ///< Never Level::human.
    Random random{0};
    SeatSet left_in_peace;  ///< Seats that want no offers.
    /// Set from another thread once nobody waits for the answer: any legal move will then do.
    const std::atomic<bool>* stop = nullptr;

    bool stopped() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }
};

/// A bot's move, and why: a literal that follows "because", and that tells rivals of no hidden card.
template <class Action>
struct Decision {
    Action action;
    std::string_view reason;
};

}  // namespace parlor

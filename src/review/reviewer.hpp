// The game-blind face of a game's review.
#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "parlor/core/seat.hpp"

namespace parlor::review {

struct Story;

/// Set from another thread once nobody waits for the answer, which may then be anything.
using StopFlag = std::atomic<bool>;

struct Moment {
    int step = 0;  ///< How many entries of the log have been played once it has happened.
    Seat seat = Seat::none;
    std::string text;

    bool operator==(const Moment&) const = default;
};

inline constexpr std::size_t most_moments = 30;

/// It holds its own copy of the game, and any thread may call it.
class Reviewer {
public:
    virtual ~Reviewer() = default;

    /// The biggest, in order and one to a step, from public facts alone.
    virtual std::vector<Moment> moments() const = 0;
    /// Slow for a very long game. If the game is unfinished, nothing in it depends on a hidden card.
    virtual Story story(const StopFlag& stop) const = 0;
};

}  // namespace parlor::review

// The game-blind face of a game's review.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "parlor/core/seat.hpp"

namespace parlor::review {

struct Story;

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
    virtual Story story(const std::stop_token& stop) const = 0;
};

}  // namespace parlor::review

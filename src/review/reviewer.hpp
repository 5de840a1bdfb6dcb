// A game's review, for code that does not know which game it is.
#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "parlor/core/message.hpp"
#include "parlor/core/seat.hpp"

namespace parlor::review {

class Judge;
struct Story;

struct Moment {
    int step = 0;  ///< How many entries of the log have been played once it has happened.
    Seat seat = Seat::none;
    Message text;

    bool operator==(const Moment&) const = default;
};

inline constexpr std::size_t most_moments = 30;

/// A reviewer holds its own copy of the game, and any thread may call it.
class Reviewer {
public:
    virtual ~Reviewer() = default;

    /// Returns the biggest moments, in order and one to a step. They use public facts alone.
    virtual std::vector<Moment> moments() const = 0;
    /// Reads the whole log, which is slow for a very long game. The story of an unfinished game depends on no
    /// hidden card.
    virtual Story story(const std::stop_token& stop) const = 0;
    /// What the coach works with. It may outlive the reviewer.
    virtual std::shared_ptr<const Judge> judge() const = 0;
};

}  // namespace parlor::review

#pragma once

#include <memory>

#include "match/setup.hpp"

namespace parlor {

class Session;

/// A point of the log at which a game rests: a seat must decide, or it is over.
struct Stop {
    std::size_t step = 0;  ///< How many steps lead there.
    int round = 1;
    Seat turn = Seat::none;
};

/// A session as a replay goes back over it.
class History {
public:
    /// The first and the last are the ends of the log, even if chance is pending there.
    virtual std::vector<Stop> stops() const = 0;
    /// The game as it stood after `steps`, to go on with the seats and the seed of `setup`.
    virtual std::unique_ptr<Session> branch(std::size_t steps, const Setup& setup) const = 0;
    /// A branch for people to play. If this game is unfinished, its hidden cards stay secret: the branch's
    /// are dealt afresh from what is public. Only a lone person keeps their own.
    virtual std::unique_ptr<Session> play_from(std::size_t steps, const Setup& setup) const = 0;

protected:
    virtual ~History() = default;
};

}  // namespace parlor

// The two things that run a game for screens to show, as a program sees them whatever the game is.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "feed/advice.hpp"
#include "host/saving/autosaver.hpp"

namespace parlor {

/// Its action is JSON text, as the engine protocol spells it.
using MoveToMark = MarkedMove<std::string>;

/// Owns a game in play: its match, its dice, its bots and its saving. Screens reach it only through feeds.
class Host {
public:
    virtual ~Host() = default;

    /// Answers questions, sets a bot thinking, and takes one step at most that is no person's to take, once
    /// every screen has shown the last. It waits for a bot no longer than `patience`.
    virtual void advance(std::chrono::milliseconds patience) = 0;
    /// Runs the clock of a time limit by real time in which the game was in play. Once none is left it calls
    /// time, without waiting for any screen. Returns whether the screens have news.
    virtual bool run_clock(double seconds) = 0;
    virtual const Session& session() const = 0;
    /// As Replay::point_out.
    virtual void point_out(const std::vector<MoveToMark>& moves) = 0;

    void start_saving(Storage& storage, const Origin& origin) {
        autosaver_.emplace(storage, session(), origin);
    }
    /// Only after `start_saving`.
    Autosaver& autosaver() {
        PARLOR_ASSERT(autosaver_.has_value());
        return *autosaver_;
    }

private:
    std::optional<Autosaver> autosaver_;
};

/// Plays a game's log again. At first its feeds show no hand unless the game is finished.
class Replay {
public:
    virtual ~Replay() = default;

    /// Plays one step at most toward the limit, once every screen has shown the last.
    virtual void advance() = 0;
    /// Goes straight to where that many steps lead, and stops there.
    virtual void seek(std::size_t steps) = 0;
    /// Moves the limit, but never to before the present step.
    virtual void play_until(std::size_t steps) = 0;
    virtual bool at_limit() const = 0;
    /// From the next seek on, its feeds have these seats' hands, also in an unfinished game.
    virtual void show_hands(SeatSet seats) = 0;
    /// Has every table mark these moves until the position changes, and show the mover's hand if its feed has
    /// it. No moves takes the marks away. It throws an Error unless each is a legal move of the pending seat.
    virtual void point_out(const std::vector<MoveToMark>& moves) = 0;
};

}  // namespace parlor

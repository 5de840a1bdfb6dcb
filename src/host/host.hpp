// The two things that run a game for screens to show, as a program sees them whatever the game is.
#pragma once

#include <chrono>

#include "host/saving/autosaver.hpp"

namespace parlor {

/// Owns a game in play: its match, its dice, its bots and its saving. Screens reach it only through feeds.
class Host {
public:
    virtual ~Host() = default;

    /// Answers questions, and takes one step at most that is no person's to take, once every screen has shown
    /// the last. It waits for a bot no longer than `patience`.
    virtual void advance(std::chrono::milliseconds patience) = 0;
    /// Runs the clock of a time limit by real time in which the game was in play. Once none is left it calls
    /// time, without waiting for any screen. Returns whether the screens have news.
    virtual bool run_clock(double seconds) = 0;
    virtual const Session& session() const = 0;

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

/// Plays a game's log again. Its feeds show no hand unless the game is finished.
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
};

}  // namespace parlor

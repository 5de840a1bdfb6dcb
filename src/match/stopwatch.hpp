// Timing one decision of a bot.
#pragma once

#include <chrono>

#include "core/system.hpp"
#include "match/playout.hpp"

namespace parlor {

class Stopwatch {
public:
    /// The CPU clock is slow to read. Only Hard thinks long enough to be worth it, and to be interrupted
    /// often.
    explicit Stopwatch(Level level)
        : on_cpu_(level == Level::hard), cpu_began_(on_cpu_ ? thread_cpu_seconds() : 0) {}

    /// For a decision that is a sample of this many. The total is by the wall clock.
    ThinkTime read(int stands_for) const {
        const double wall = std::chrono::duration<double>(Clock::now() - began_).count();
        return {wall * stands_for, on_cpu_ ? thread_cpu_seconds() - cpu_began_ : wall};
    }

private:
    using Clock = std::chrono::steady_clock;

    bool on_cpu_;
    double cpu_began_;
    Clock::time_point began_ = Clock::now();
};

}  // namespace parlor

// Times one decision of a bot.
#pragma once

#include <chrono>

#include "core/system.hpp"
#include "match/simulation/playout.hpp"

namespace parlor {

inline double wall_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// A yardstick is not timed, since reading the clock would take longer than its decision does.
constexpr bool is_timed(Level level) {
    return !is_yardstick(level);
}

/// Adds its own lifetime to a bot's thinking time.
class Stopwatch {
public:
    Stopwatch(Level level, ThinkTime& total) : level_(level), total_(total) {
        if (!is_timed(level_)) return;
        if (uses_cpu_clock()) cpu_began_ = thread_cpu_seconds();
        began_ = wall_seconds();
    }
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch() {
        if (!is_timed(level_)) return;
        const double seconds = wall_seconds() - began_;
        total_.add({seconds, uses_cpu_clock() ? thread_cpu_seconds() - cpu_began_ : seconds});
    }

private:
    /// For the longest decision. The CPU clock is slow to read, and only Hard and Expert think long enough to
    /// be interrupted often.
    bool uses_cpu_clock() const { return level_ == Level::hard || level_ == Level::expert; }

    Level level_;
    ThinkTime& total_;
    double began_ = 0;
    double cpu_began_ = 0;
};

}  // namespace parlor

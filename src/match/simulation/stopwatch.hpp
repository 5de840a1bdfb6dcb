// Timing one decision of a bot.
#pragma once

#include <chrono>

#include "core/system.hpp"
#include "match/simulation/playout.hpp"

namespace parlor {

/// The CPU clock is slow to read. Only Hard thinks long enough to be worth it, and to be interrupted often.
constexpr bool is_timed_on_cpu(Level level) {
    return level == Level::hard;
}

class Stopwatch {
public:
    explicit Stopwatch(Level level) : on_cpu_(is_timed_on_cpu(level)), began_(now()) {}

    /// For a decision that is a sample of this many.
    ThinkTime read(int stands_for) const {
        const double seconds = now() - began_;
        return {seconds * stands_for, seconds};
    }

private:
    double now() const {
        if (on_cpu_) return thread_cpu_seconds();
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }

    bool on_cpu_;
    double began_;
};

}  // namespace parlor

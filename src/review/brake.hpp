#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace parlor::review {

/// Lets one thread hold up the background work of others, to leave the processor to something more urgent.
class Brake {
public:
    void hold(bool held) {
        const std::scoped_lock lock(mutex_);
        held_ = held;
        if (!held) released_.notify_all();
    }

    /// Waits while it is held, unless a stop is requested.
    void pass(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        released_.wait(lock, stop, [this] { return !held_; });
    }

private:
    std::mutex mutex_;
    std::condition_variable_any released_;
    bool held_ = false;
};

}  // namespace parlor::review

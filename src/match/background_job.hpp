#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

namespace parlor {

/// Work on another thread, which is told to stop when its answer is no longer wanted.
template <class Answer>
class BackgroundJob {
public:
    /// `work(stop)` gives the answer, and should return soon after `*stop` is set.
    template <class Work>
    explicit BackgroundJob(Work work) : answer_(std::async(std::launch::async, std::move(work), &stop_)) {}
    ~BackgroundJob() { stop_ = true; }
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    /// Waits at most `patience`. The answer can be taken only once.
    std::optional<Answer> poll(std::chrono::milliseconds patience) {
        if (answer_.wait_for(patience) != std::future_status::ready) return std::nullopt;
        return answer_.get();
    }

private:
    std::atomic<bool> stop_ = false;
    std::future<Answer> answer_;  ///< Last, since it waits for the thread, which reads `stop_`.
};

}  // namespace parlor

// The one pool of threads, which does all of the program's background work.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <stop_token>

namespace parlor {

/// `work` must not throw.
void post_to_pool(std::function<void()> work);

/// Work on the pool that gives a result. Destroying the job asks the work to stop, and waits until it has.
template <class Result>
class Job {
public:
    /// `work(stop)` should return soon after a stop is requested.
    template <class Work>
    explicit Job(Work work) {
        auto task = std::make_shared<std::packaged_task<Result()>>(
            // The work is moved out, so that what it holds is released before the job counts as done.
            [owned = std::move(work), stop = stop_.get_token()]() mutable {
                return Work(std::move(owned))(stop);
            });
        result_ = task->get_future();
        post_to_pool([task] { (*task)(); });
    }
    ~Job() {
        stop_.request_stop();
        if (result_.valid()) result_.wait();
    }
    Job(Job&&) noexcept = default;
    Job& operator=(Job&&) = delete;

    /// Waits at most `patience`.
    bool ready(std::chrono::milliseconds patience = {}) const {
        return result_.wait_for(patience) == std::future_status::ready;
    }
    void wait() const { result_.wait(); }
    /// Waits for the result, or throws what the work threw. It can be taken once.
    Result take() { return result_.get(); }

private:
    std::stop_source stop_;
    std::future<Result> result_;
};

/// Runs work on the pool one piece at a time, in the order given. None is ever cancelled.
class Strand {
public:
    Strand();
    /// Waits for all of its work.
    ~Strand();

    /// `work` must not throw.
    void post(std::function<void()> work);
    /// Waits for all that has been posted.
    void wait();

private:
    struct Executor;
    std::unique_ptr<Executor> executor_;
};

}  // namespace parlor

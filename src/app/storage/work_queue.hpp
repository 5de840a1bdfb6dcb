#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace parlor::app {

/// Does slow work, such as writing files, on a thread of its own and in the order asked.
class WorkQueue {
public:
    WorkQueue();
    /// Finishes them all first.
    ~WorkQueue();
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;

    /// Takes the place of a job with that name that has not begun, or has failed. `work` fails by throwing.
    void post(const std::string& name, std::function<void()> work);
    /// Posts every failed job again. Returns whether there was one.
    bool retry();
    void finish();
    bool busy() const;
    bool busy_with(const std::string& name) const;

    /// Why the latest job of that name to be run failed; empty if it did not.
    std::string fault(const std::string& name) const;
    /// The same for any job.
    std::string fault() const;
    /// Drops the failed job of that name.
    void give_up(const std::string& name);

private:
    struct Job {
        std::string name;
        std::function<void()> work;
    };

    struct Failure {
        std::function<void()> work;
        std::string cause;
    };

    void run();
    bool is_due(const std::string& name) const;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> waiting_;
    std::map<std::string, Failure> failed_;
    std::optional<std::string> working_;  ///< The name of the one that is being run.
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace parlor::app

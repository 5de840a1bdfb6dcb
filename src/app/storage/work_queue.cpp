#include "app/storage/work_queue.hpp"

#include <algorithm>

namespace parlor::app {

WorkQueue::WorkQueue() : thread_([this] { run(); }) {}

WorkQueue::~WorkQueue() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void WorkQueue::post(const std::string& name, std::function<void()> work) {
    const std::scoped_lock lock(mutex_);
    if (const auto same = std::ranges::find(waiting_, name, &Job::name); same != waiting_.end()) {
        same->work = std::move(work);
    } else {
        waiting_.push_back({name, std::move(work)});
    }
    changed_.notify_all();
}

bool WorkQueue::retry() {
    const std::scoped_lock lock(mutex_);
    for (const auto& [name, failure] : failed_) {
        if (!is_due(name)) waiting_.push_back({name, failure.work});
    }
    changed_.notify_all();
    return !failed_.empty();
}

void WorkQueue::finish() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return waiting_.empty() && !working_; });
}

bool WorkQueue::busy() const {
    const std::scoped_lock lock(mutex_);
    return working_ || !waiting_.empty();
}

bool WorkQueue::busy_with(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    return is_due(name);
}

bool WorkQueue::is_due(const std::string& name) const {
    return working_ == name || std::ranges::find(waiting_, name, &Job::name) != waiting_.end();
}

std::string WorkQueue::fault(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = failed_.find(name);
    return found == failed_.end() ? "" : found->second.cause;
}

std::string WorkQueue::fault() const {
    const std::scoped_lock lock(mutex_);
    return failed_.empty() ? "" : failed_.begin()->second.cause;
}

void WorkQueue::give_up(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    failed_.erase(name);
}

void WorkQueue::run() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        Job job = std::move(waiting_.front());
        waiting_.pop_front();
        working_ = job.name;
        lock.unlock();
        std::optional<Failure> failure;
        try {
            job.work();
        } catch (const std::exception& error) {
            failure = {job.work, error.what()};
        }
        job.work = nullptr;
        lock.lock();
        failed_.erase(job.name);
        if (failure) failed_.emplace(job.name, std::move(*failure));
        working_.reset();
        changed_.notify_all();
    }
}

}  // namespace parlor::app

#include "app/work_queue.hpp"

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
    return working_ == name || std::ranges::find(waiting_, name, &Job::name) != waiting_.end();
}

std::string WorkQueue::fault(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = faults_.find(name);
    return found == faults_.end() ? "" : found->second;
}

void WorkQueue::forget_fault(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    faults_.erase(name);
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
        std::string fault;
        try {
            job.work();
        } catch (const std::exception& error) {
            fault = error.what();
        }
        job.work = nullptr;
        lock.lock();
        faults_[job.name] = std::move(fault);
        working_.reset();
        changed_.notify_all();
    }
}

}  // namespace parlor::app

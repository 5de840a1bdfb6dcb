#include "host/saving/save_queue.hpp"

#include <algorithm>
#include <utility>

#include "parlor/core/error.hpp"

namespace parlor {

void SaveQueue::post(const std::string& name, std::function<void()> write) {
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[name];
    entry.write = std::move(write);
    enqueue(name, entry);
}

void SaveQueue::enqueue(const std::string& name, Entry& entry) {
    if (!std::exchange(entry.waiting, true)) strand_.post([this, name] { run(name); });
}

bool SaveQueue::retry() {
    const std::scoped_lock lock(mutex_);
    bool any = false;
    for (auto& [name, entry] : entries_) {
        if (entry.fault.empty()) continue;
        any = true;
        if (!entry.busy()) enqueue(name, entry);
    }
    return any;
}

bool SaveQueue::busy() const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(entries_, [](const auto& each) { return each.second.busy(); });
}

bool SaveQueue::busy_with(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(name);
    return found != entries_.end() && found->second.busy();
}

Message SaveQueue::fault(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(name);
    return found == entries_.end() ? Message{} : found->second.fault;
}

Message SaveQueue::fault() const {
    const std::scoped_lock lock(mutex_);
    const auto found =
        std::ranges::find_if(entries_, [](const auto& each) { return !each.second.fault.empty(); });
    return found == entries_.end() ? Message{} : found->second.fault;
}

void SaveQueue::give_up(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(entries_, [&](const auto& each) { return each.first == name && !each.second.busy(); });
}

void SaveQueue::run(const std::string& name) {
    std::unique_lock lock(mutex_);
    Entry& entry = entries_.at(name);
    std::function<void()> write = std::exchange(entry.write, nullptr);
    entry.waiting = false;
    entry.running = true;
    lock.unlock();
    Message fault;
    try {
        write();
        // A write holds a copy of a game, which is slow to free.
        write = nullptr;
    } catch (const std::exception& error) {
        fault = message_of(error);
    }
    lock.lock();
    entry.running = false;
    entry.fault = fault;
    if (entry.waiting) return;
    entry.write = std::move(write);
    if (fault.empty()) entries_.erase(name);
}

}  // namespace parlor

#pragma once

#include <map>
#include <mutex>

#include "core/pool.hpp"
#include "parlor/core/message.hpp"

namespace parlor {

/// Writes files on a strand of the pool. Each write has a name: a newer one of that name makes an older one
/// needless, and one that fails is kept to be tried again.
class SaveQueue {
public:
    /// `write` fails by throwing.
    void post(const std::string& name, std::function<void()> write);
    /// Posts every failed write again. Returns whether there was one.
    bool retry();
    void finish() { strand_.wait(); }
    bool busy() const;
    bool busy_with(const std::string& name) const;

    /// Why the latest write of that name to be run failed; empty if it did not.
    Message fault(const std::string& name) const;
    /// The same for any write.
    Message fault() const;
    /// Drops the failed write of that name.
    void give_up(const std::string& name);

private:
    /// It is dropped once its latest write has succeeded.
    struct Entry {
        std::function<void()> write;  ///< The one that waits, or else the one that failed.
        bool waiting = false;
        bool running = false;
        Message fault;

        bool busy() const { return waiting || running; }
    };

    void enqueue(const std::string& name, Entry& entry);
    void run(const std::string& name);

    mutable std::mutex mutex_;
    std::map<std::string, Entry> entries_;
    Strand strand_;  ///< Last, so that its work ends before the entries go.
};

}  // namespace parlor

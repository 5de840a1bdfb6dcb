#pragma once

#include <future>

#include "host/hosting.hpp"

namespace parlor::online {

/// Work on the pool for a thread that serves many tables, and so waits for nothing: unlike a Job, an errand
/// that is destroyed is only asked to stop.
class Errand {
public:
    /// `ring` is called on the pool once the work is done, even if the errand is gone.
    Errand(Thinking<Json> work, std::function<void()> ring);
    ~Errand();
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;

    bool done() const;
    /// Once it is done, gives its result or throws what the work threw.
    const Json& result() const;

private:
    std::stop_source stop_;
    std::shared_future<std::shared_ptr<const Json>> result_;
};

}  // namespace parlor::online

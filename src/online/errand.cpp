#include "online/errand.hpp"

#include <nlohmann/json.hpp>

#include "core/pool.hpp"

namespace parlor::online {

Errand::Errand(Thinking<Json> work, std::function<void()> ring) {
    auto task = std::make_shared<std::packaged_task<std::shared_ptr<const Json>()>>(
        [owned = std::move(work), stop = stop_.get_token()]() mutable {
            // The work is moved out, so that what it holds is released as it ends.
            return std::make_shared<const Json>(stop.stop_requested() ? Json()
                                                                      : std::exchange(owned, nullptr)(stop));
        });
    result_ = task->get_future();
    post_to_pool([task, when_done = std::move(ring)] {
        (*task)();
        when_done();
    });
}

Errand::~Errand() {
    stop_.request_stop();
}

bool Errand::done() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

const Json& Errand::result() const {
    return *result_.get();
}

}  // namespace parlor::online

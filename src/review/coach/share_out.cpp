#include "review/coach/share_out.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <latch>
#include <memory>
#include <utility>

#include "core/pool.hpp"

namespace parlor::review {
namespace {

/// A helper that starts late may outlive the call that posted it, and then finds nothing to take.
struct SharedWork {
    SharedWork(std::size_t items, const std::function<void(std::size_t)>& each)
        : count(items), work(&each), left(static_cast<std::ptrdiff_t>(items)) {}

    /// Returns false once nothing is left to take.
    bool take_one() {
        const std::size_t at = next++;
        if (at >= count) return false;
        try {
            if (!failed) (*work)(at);
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
        left.count_down();
        return true;
    }

    std::size_t count;
    const std::function<void(std::size_t)>* work;
    std::atomic<std::size_t> next = 0;
    std::latch left;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
};

/// It goes to the back of the pool's queue after each item, so that a bot or a save never waits for long.
void help_with(const std::shared_ptr<SharedWork>& shared) {
    post_to_pool([shared] {
        if (shared->take_one()) help_with(shared);
    });
}

}  // namespace

void share_out(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    const auto shared = std::make_shared<SharedWork>(count, work);
    for (std::size_t helper = 1; helper < std::min(count, static_cast<std::size_t>(threads)); ++helper)
        help_with(shared);
    while (shared->take_one()) {
    }
    shared->left.wait();
    if (shared->failure) std::rethrow_exception(std::exchange(shared->failure, nullptr));
}

}  // namespace parlor::review

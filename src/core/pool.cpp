#include "core/pool.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>

#include <thread>

namespace parlor {
namespace {

namespace asio = boost::asio;

/// With more threads than cores, a long review or a slow disk never keeps a bot's move waiting.
constexpr unsigned spare_threads = 4;

asio::thread_pool& pool() {
    static asio::thread_pool threads(std::thread::hardware_concurrency() + spare_threads);
    return threads;
}

}  // namespace

void post_to_pool(std::function<void()> work) {
    asio::post(pool(), std::move(work));
}

struct Strand::Executor {
    asio::strand<asio::thread_pool::executor_type> strand = asio::make_strand(pool());
};

Strand::Strand() : executor_(std::make_unique<Executor>()) {}

// NOLINTNEXTLINE(bugprone-exception-escape): it throws only for want of memory, and must not return early.
Strand::~Strand() {
    wait();
}

void Strand::post(std::function<void()> work) {
    asio::post(executor_->strand, std::move(work));
}

void Strand::wait() {
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> done = reached->get_future();
    post([reached] { reached->set_value(); });
    done.wait();
}

}  // namespace parlor

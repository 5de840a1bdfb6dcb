#include "host/saving/save_queue.hpp"

#include "parlor/core/error.hpp"
#include "support/catch.hpp"

using namespace parlor;

TEST_CASE("a newer write takes the place of one of its name that has not begun") {
    SaveQueue queue;
    std::promise<void> gate;
    std::vector<int> written;
    queue.post("slow", [opened = gate.get_future().share()] { opened.wait(); });
    queue.post("game", [&] { written.push_back(1); });
    queue.post("settings", [&] { written.push_back(2); });
    queue.post("game", [&] { written.push_back(3); });
    CHECK(queue.busy_with("game"));
    gate.set_value();
    queue.finish();
    CHECK(written == std::vector{3, 2});
    CHECK_FALSE(queue.busy());
}

TEST_CASE("a write that fails keeps its cause until a retry succeeds") {
    SaveQueue queue;
    int tries = 0;
    queue.post("game", [&] {
        if (++tries < 3) throw Error("file", verbatim("the disk is full"));
    });
    for (int failures = 1; failures < 3; ++failures) {
        queue.finish();
        CHECK(queue.fault().english() == "the disk is full");
        CHECK(queue.retry());
    }
    queue.finish();
    CHECK(queue.fault("game").empty());
    CHECK_FALSE(queue.retry());
    CHECK(tries == 3);
}

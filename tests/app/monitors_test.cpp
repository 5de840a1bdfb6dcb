// Which monitor a window fills, and the pace of its frames.
#include "app/window/monitors.hpp"

#include <array>

#include "app/pacing.hpp"
#include "support/catch.hpp"

using namespace parlor::app;
using namespace std::chrono_literals;

namespace {

constexpr Area laptop{{0, 0}, {1366, 768}};
constexpr Area external{{1366, 0}, {2560, 1440}};
constexpr std::array both{laptop, external};

}  // namespace

TEST_CASE("a window fills the monitor that shows most of it") {
    CHECK(monitor_of({{100, 100}, {1280, 720}}, true, both) == 0U);
    CHECK(monitor_of({{1000, 100}, {1280, 720}}, true, both) == 1U);
    // Its middle is below both.
    CHECK(monitor_of({{2000, 1300}, {1280, 720}}, true, both) == 1U);
    CHECK(monitor_of({{-5000, 0}, {1280, 720}}, true, both) == 0U);
    CHECK_FALSE(monitor_of({{0, 0}, {1280, 720}}, true, {}));
}

TEST_CASE("a window that does not know its position is sent to no monitor, unless there is only one") {
    CHECK_FALSE(monitor_of({{0, 0}, {1280, 720}}, false, both));
    CHECK(monitor_of({{0, 0}, {1280, 720}}, false, std::array{external}) == 0U);
}

TEST_CASE("a window whose monitor has gone comes back on another, at its old size if that fits") {
    const Area window{{2000, 200}, {1280, 720}};
    CHECK(brought_into_sight(window, both) == window);
    CHECK(brought_into_sight(window, std::array{laptop}) == Area{{43, 24}, {1280, 720}});
    CHECK(brought_into_sight({{2000, 200}, {1900, 1000}}, std::array{laptop}) == laptop);
    CHECK(brought_into_sight(window, {}) == window);
}

TEST_CASE("a swap that could hang never waits, and the display's rate is kept without it") {
    const Pacing known = pacing_for({.swap_can_hang = true, .refresh_hertz = 125}, false);
    CHECK_FALSE(known.swap_waits);
    CHECK(known.shortest_frame == 8ms);
    CHECK(1s / pacing_for({.swap_can_hang = true}, false).shortest_frame == 60);
    CHECK(pacing_for({.swap_can_hang = false}, false).swap_waits);
    for (const bool can_hang : {false, true}) {
        const Pacing racing = pacing_for({can_hang, 60}, true);
        CHECK((!racing.swap_waits && racing.shortest_frame == 0ms));
    }
}

TEST_CASE("frames keep their beat, and do not rush after a slow one") {
    const std::chrono::steady_clock::time_point due{1s};
    const Pacing pacing{.shortest_frame = 10ms};
    CHECK(next_frame_due(due, due + 7ms, pacing) == due + 10ms);
    CHECK(next_frame_due(due, due + 300ms, pacing) == due + 300ms);
}

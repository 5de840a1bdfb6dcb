// What keeps frames from coming faster than they can be seen.
#pragma once

#include <chrono>

namespace parlor::app {

struct Display {
    /// On Wayland, a swap that waits for the display does not return while the window is hidden, and GLFW
    /// cannot tell that it is.
    bool swap_can_hang = false;
    int refresh_hertz = 0;  ///< It is 0 if it is not known.
};

struct Pacing {
    bool swap_waits = false;
    std::chrono::nanoseconds shortest_frame{};
};

/// `racing` is for a game that is played as fast as it can be.
constexpr Pacing pacing_for(Display display, bool racing) {
    using namespace std::chrono_literals;
    if (racing) return {};
    // Where the driver ignores the request to wait, this keeps a cheap frame from spinning a core.
    if (!display.swap_can_hang) return {.swap_waits = true, .shortest_frame = 6ms};
    const int hertz = display.refresh_hertz > 0 ? display.refresh_hertz : 60;
    return {.swap_waits = false, .shortest_frame = std::chrono::nanoseconds(1s) / hertz};
}

/// The time is counted from when the last frame was due, so that waking late does not slow the rate. Time
/// that a slow frame has lost is not made up.
constexpr std::chrono::steady_clock::time_point next_frame_due(std::chrono::steady_clock::time_point last_due,
                                                               std::chrono::steady_clock::time_point now,
                                                               Pacing pacing) {
    const auto due = last_due + pacing.shortest_frame;
    return due > now ? due : now;
}

}  // namespace parlor::app

#pragma once

#include <chrono>

#include "app/glide_judge.hpp"
#include "app/shell.hpp"
#include "app/window/window.hpp"

namespace parlor::app {

/// Runs a Shell in a window by the real clock, and sleeps while nothing moves.
class FrameLoop {
public:
    using Clock = std::chrono::steady_clock;

    FrameLoop(Window& window, render::Renderer& renderer, Shell& shell, audio::Mixer& mixer);

    /// Waits until a frame is due and draws it, or else sleeps for a quarter of a second at most.
    /// While it sleeps, it draws one frame for each second of a game's clock.
    void turn();
    /// Draws the frame that comes `passed` seconds after the last, at once.
    const render::Frame& draw_frame(float passed, bool swap_waits);
    bool asleep() const;

private:
    void run_background_duties();
    bool nothing_moves() const;

    Window& window_;
    render::Renderer& renderer_;
    Shell& shell_;
    audio::Mixer& mixer_;
    GlideJudge judge_;
    glm::mat4 last_view_{1};
    int idle_frames_ = 0;
    Clock::time_point last_turn_ = Clock::now();
    Clock::time_point due_ = last_turn_;
    Clock::time_point last_retry_ = last_turn_;
};

}  // namespace parlor::app

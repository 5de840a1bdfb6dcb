#include "app/frame_loop.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace parlor::app {
namespace {

constexpr float longest_step_seconds = 0.1F;
/// A longer gap between frames means that the program was stopped, and no time of play.
constexpr float longest_gap_seconds = 2;
constexpr double idle_wait_seconds = 0.25;
/// A progress bar needs few frames, and more would take the processor from the work itself.
constexpr double working_wait_seconds = 0.1;
constexpr float step_after_sleep = 0.006F;
constexpr std::chrono::seconds between_retries{2};
/// A change shows a frame after its input, so idleness must last before drawing stops.
constexpr int idle_frames_before_sleep = 2;

}  // namespace

FrameLoop::FrameLoop(Window& window, render::Renderer& renderer, Shell& shell, audio::Mixer& mixer)
    : window_(window), renderer_(renderer), shell_(shell), mixer_(mixer), judge_(!renderer.in_software()) {}

bool FrameLoop::asleep() const {
    return idle_frames_ >= idle_frames_before_sleep || window_.minimised();
}

void FrameLoop::turn() {
    const bool sleeping = asleep();
    const Pacing pacing = pacing_for(Window::display(), shell_.racing());
    if (!sleeping) {
        due_ = next_frame_due(due_, Clock::now(), pacing);
        std::this_thread::sleep_until(due_);
    }
    const bool in_sight = !window_.minimised();
    const double wait = shell_.working() ? working_wait_seconds : idle_wait_seconds;
    const double tick = in_sight ? shell_.seconds_to_tick().value_or(wait) : idle_wait_seconds;
    bool woken = window_.poll(sleeping ? std::min(tick, idle_wait_seconds) : 0,
                              [&](const ui::InputEvent& event) { shell_.surface().queue(event); });
    woken = shell_.poll_network() || woken;
    run_background_duties();
    const Clock::time_point now = Clock::now();
    const float passed = std::min(std::chrono::duration<float>(now - std::exchange(last_turn_, now)).count(),
                                  longest_gap_seconds);
    // A game stands still while its window is minimised, and so does its clock.
    if (window_.minimised()) return shell_.record_online_game();
    // Animations see a sleep as one short step, but a game's clock counts all of it.
    const float step = sleeping ? std::min(passed, woken ? step_after_sleep : 0) : passed;
    const bool ticked = in_sight && shell_.run_clock(passed - step);
    if (sleeping && !woken && !ticked && !shell_.working()) return;

    draw_frame(step, pacing.swap_waits);
    idle_frames_ = nothing_moves() && !woken ? idle_frames_ + 1 : 0;
}

/// These must go on whether or not frames are drawn.
void FrameLoop::run_background_duties() {
    mixer_.update();
    window_.set_full_screen(shell_.settings().full_screen);
    if (shell_.take_call()) window_.ask_for_attention();
    if (window_.take_close_request()) shell_.request_quit();
    if (Clock::now() - last_retry_ < between_retries) return;
    last_retry_ = Clock::now();
    // Frames follow, to take the warning down if the save works this time.
    if (shell_.retry_saving()) idle_frames_ = 0;
}

const render::Frame& FrameLoop::draw_frame(float passed, bool swap_waits) {
    const Clock::time_point start = Clock::now();
    const float seconds = std::min(passed, longest_step_seconds);
    shell_.surface().let_time_pass(passed - seconds);
    shell_.run_clock(passed - seconds);
    shell_.set_monitor_scale(window_.content_scale());
    shell_.set_gliding(judge_.glides());
    shell_.set_ambient_motion(renderer_.ambient_motion());
    const render::Frame& frame = shell_.run_frame(window_.pixels(), seconds);
    const Settings& settings = shell_.settings();
    renderer_.set_quality(settings.quality);
    renderer_.draw(frame, settings.reduced_motion ? 0 : seconds);
    window_.wait_for_frames(swap_waits);
    window_.swap();
    if (std::exchange(last_view_, frame.scene.view_projection) != frame.scene.view_projection)
        judge_.note_moving_frame(std::chrono::duration<double>(Clock::now() - start).count());
    return frame;
}

bool FrameLoop::nothing_moves() const {
    const bool alive = renderer_.ambient_motion().pace > 0 && !shell_.settings().reduced_motion;
    return shell_.resting() && !renderer_.refining() && !alive;
}

}  // namespace parlor::app

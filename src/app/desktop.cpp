#include "app/desktop.hpp"

#include <fmt/core.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "app/benchmark.hpp"
#include "core/files.hpp"

namespace parlor::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr float longest_step_seconds = 0.1F;
constexpr double idle_wait_seconds = 0.25;
constexpr std::chrono::milliseconds step_after_sleep{6};
constexpr std::chrono::seconds between_retries{2};
/// A change shows a frame after its input, so idleness must last before drawing stops.
constexpr int idle_frames_before_sleep = 2;

volatile std::sig_atomic_t interrupted = 0;

/// Does what must go on whether or not frames are drawn. It is called at least every `idle_wait_seconds`.
void run_background_duties(Window& window, Shell& shell, audio::Mixer& mixer) {
    mixer.update();
    window.set_full_screen(shell.settings().full_screen);
    if (window.take_close_request()) shell.request_quit();
}

/// Returns whether the next frame would be the same, unless input comes.
bool draw_frame(Window& window, render::Renderer& renderer, Shell& shell, float passed) {
    const float seconds = std::min(passed, longest_step_seconds);
    shell.surface().let_time_pass(passed - seconds);
    shell.set_monitor_scale(window.content_scale());
    const render::Frame& frame = shell.run_frame(window.pixels(), seconds);
    const Settings& settings = shell.settings();
    renderer.set_quality(settings.quality);
    renderer.draw(frame, settings.reduced_motion ? 0 : seconds);
    window.wait_for_frames(pacing_for(Window::display(), shell.racing()).swap_waits);
    window.swap();
    const bool water_moves = renderer.water_moves() && !settings.reduced_motion;
    return shell.idle() && !renderer.refining() && !water_moves;
}

void run_loop(Window& window, render::Renderer& renderer, Shell& shell, audio::Mixer& mixer) {
    int idle_frames = 0;
    Clock::time_point last_frame = Clock::now();
    Clock::time_point due = last_frame;
    Clock::time_point last_retry = last_frame;
    while (!shell.finished() && interrupted == 0) {
        const bool sleeping = idle_frames >= idle_frames_before_sleep || window.minimised();
        if (!sleeping) {
            due = next_frame_due(due, Clock::now(), pacing_for(Window::display(), shell.racing()));
            std::this_thread::sleep_until(due);
        }
        const bool woken = window.poll(sleeping ? idle_wait_seconds : 0,
                                       [&](const ui::InputEvent& event) { shell.surface().queue(event); });
        run_background_duties(window, shell, mixer);
        const Clock::time_point now = Clock::now();
        if (now - last_retry >= between_retries) {
            last_retry = now;
            // Frames follow, to take the warning down if the save works this time.
            if (shell.retry_saving()) idle_frames = 0;
        }
        if (sleeping) last_frame = now - step_after_sleep;
        if ((sleeping && !woken) || window.minimised()) continue;

        const float passed = std::chrono::duration<float>(now - std::exchange(last_frame, now)).count();
        const bool at_rest = draw_frame(window, renderer, shell, passed);
        idle_frames = at_rest && !woken ? idle_frames + 1 : 0;
    }
}

/// The frame once the camera and the panels have come to rest.
const render::Frame& settled_frame(Shell& shell, glm::ivec2 pixels) {
    for (int frame = 0; frame < 100 && (frame < 2 || !shell.idle()); ++frame)
        shell.run_frame(pixels, longest_step_seconds);
    return shell.run_frame(pixels, 0);
}

void print_benchmark(std::span<const GameModule> games, const Launch& launch, const Choice& choice) {
    const Clock::time_point launched = Clock::now();
    render::Assets assets;
    audio::Mixer mixer(launch.mute ? audio::Output::none : audio::Output::device, resource_path("assets"));
    Window window(launch.size);
    render::Renderer renderer(Window::loader(), assets,
                              launch.shell.quality.value_or(render::Quality::automatic));
    fmt::print("{}\n", run_benchmark({games, assets, mixer, window, renderer, launched}, choice));
}

}  // namespace

void run_desktop(std::span<const GameModule> games, Launch launch) {
    keep_heap_compact();
    if (launch.benchmark) return print_benchmark(games, launch, *launch.benchmark);
    for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
        const auto before = std::signal(signal, [](int) { interrupted = 1; });
        // nohup starts a program with this one ignored.
        if (signal == SIGHUP && before == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    // A write past a limit on the size of files then fails like any other.
    std::signal(SIGXFSZ, SIG_IGN);

    const bool menu_picture_only = launch.screenshot && !launch.session;
    render::Assets assets;
    audio::Mixer mixer(launch.mute ? audio::Output::none : audio::Output::device, resource_path("assets"));
    Shell shell(assets, mixer, games, launch.shell, std::move(launch.session));
    if (launch.suggestion) shell.suggest(*launch.suggestion->kind, launch.suggestion->setup);
    Window window(launch.size);
    if (!launch.exact_size && !launch.screenshot) window.suit_monitor();
    window.set_icon(render::load_png(resource_path("assets/icon.png")));
    render::Renderer renderer(Window::loader(), assets, shell.settings().quality);

    shell.surface().set_clipboard(Window::clipboard());
    shell.set_frame_capture([&](const render::Frame& frame) { return renderer.capture(frame); });

    // The first save comes only now, so that a launch that fails leaves the file alone, and a bad path is
    // known before play.
    shell.save();
    try {
        if (!menu_picture_only) run_loop(window, renderer, shell, mixer);
    } catch (const std::exception& error) {
        const Message unsaved = shell.close();
        if (unsaved.empty()) throw;
        throw Error("file",
                    msg("{cause}; and {unsaved}", {{"cause", message_of(error)}, {"unsaved", unsaved}}));
    }
    const Message unsaved = shell.close();
    if (const Session* session = shell.session(); session != nullptr && session->over()) {
        const Seat winner = session->pending().seat;
        fmt::print("Winner: {} (seat {}, {}), in round {}.\n", session->setup()[winner].name, index(winner),
                   name_of(session->setup()[winner].controller), session->round());
    }
    if (launch.screenshot) {
        const glm::ivec2 pixels = window.minimised() ? launch.size : window.pixels();
        render::save_png(*launch.screenshot, renderer.capture(settled_frame(shell, pixels)));
    }
    if (!unsaved.empty()) throw Error("file", unsaved);
}

}  // namespace parlor::app

#include "app/desktop.hpp"

#include <fmt/core.h>

#include <chrono>
#include <csignal>
#include <cstdio>

#include "app/benchmark.hpp"
#include "app/frame_loop.hpp"
#include "core/files.hpp"

namespace parlor::app {
namespace {

using Clock = std::chrono::steady_clock;

volatile std::sig_atomic_t interrupted = 0;

/// The frame once the camera and the panels have come to rest.
const render::Frame& settled_frame(Shell& shell, glm::ivec2 pixels) {
    constexpr float step_seconds = 0.1F;
    for (int frame = 0; frame < 100 && (frame < 2 || !shell.idle()); ++frame)
        shell.run_frame(pixels, step_seconds);
    return shell.run_frame(pixels, 0);
}

void print_link(const std::string& link) {
    fmt::print("{}\n", link);
    // A script waits for this line while the program runs on.
    std::fflush(stdout);
}

void print_benchmark(std::span<const GameModule> games, const Launch& launch, const Choice& choice) {
    const Clock::time_point launched = Clock::now();
    render::Assets assets;
    audio::Mixer mixer(launch.mute ? audio::Output::none : audio::Output::device, resource_path("assets"));
    Window window(launch.size);
    const render::Quality quality = launch.shell.quality.value_or(render::Quality::automatic);
    render::Renderer renderer(Window::loader(), assets, quality);
    fmt::print("{}\n", run_benchmark({games, assets, mixer, window, renderer, quality, launched}, choice));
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

    const bool menu_picture_only = launch.screenshot && !launch.session && !launch.hosted && !launch.link;
    launch.shell.network.bell = Window::wake;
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
    if (launch.hosted) shell.host(*launch.hosted, launch.remote, print_link);
    if (launch.link) shell.join(*launch.link, launch.name);
    try {
        FrameLoop loop(window, renderer, shell, mixer);
        while (!menu_picture_only && !shell.finished() && interrupted == 0) loop.turn();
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

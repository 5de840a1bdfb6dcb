#include "app/benchmark.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace parlor::app {
namespace {

using Clock = std::chrono::steady_clock;
using Times = std::vector<double>;

constexpr int watched_turns = 10;
constexpr int sampled_frames = 120;
/// One step of the game a frame, with no time for its animation.
constexpr scene::Pace racing{.speed = 1000};

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double quantile(Times times, double share) {
    std::ranges::sort(times);
    return times.empty() ? 0 : times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

void present(const Bench& bench, const render::Frame& frame, float seconds = 0) {
    bench.window.poll(0, [](const ui::InputEvent&) {});
    bench.renderer.draw(frame, seconds);
    bench.window.swap();
    render::Renderer::wait();
}

/// Plays without drawing, up to this many turns or to the end, and returns the turns played.
int race(const Bench& bench, Shell& shell, int turns) {
    const Session& session = *shell.session();
    while (session.progress().turns < turns && !session.over()) shell.run_frame(bench.window.pixels(), 1);
    return session.progress().turns;
}

std::vector<render::Item> kept_items(render::DrawList list) {
    std::erase_if(list.items, [](const render::Item& item) { return !render::is_kept(item.layer); });
    return list.items;
}

/// Runs frames by the real clock.
class Viewer {
public:
    Viewer(const Bench& bench, Shell& shell) : bench_(bench), shell_(shell) {}

    double next_frame() {
        const Clock::time_point start = Clock::now();
        const auto seconds = static_cast<float>(last_ms_ / 1000);
        const render::Frame& frame = shell_.run_frame(bench_.window.pixels(), seconds);
        present(bench_, frame, seconds);
        last_ms_ = milliseconds_since(start);
        only_pieces_moved_ = frame.scene.view_projection == scene_.view_projection &&
                             kept_items(frame.scene) != kept_items(scene_);
        scene_ = frame.scene;
        return last_ms_;
    }
    /// Water and effects, which are cheap, do not count as pieces. A camera that only drifts is still.
    bool only_pieces_moved() const { return only_pieces_moved_; }

private:
    const Bench& bench_;
    Shell& shell_;
    render::DrawList scene_;
    double last_ms_ = 0;
    bool only_pieces_moved_ = false;
};

Times time_floor(const Bench& bench, render::Frame frame) {
    frame.overlay = {};
    frame.scene.items = kept_items(frame.scene);
    for (present(bench, frame); bench.renderer.refining();) present(bench, frame);
    Times times;
    for (int count = 0; count < sampled_frames; ++count) {
        const Clock::time_point start = Clock::now();
        present(bench, frame);
        times.push_back(milliseconds_since(start));
    }
    return times;
}

Times time_orbit(const Bench& bench, Shell& shell, Viewer& viewer) {
    glm::vec2 pointer = glm::vec2(bench.window.pixels()) * glm::vec2{0.4F, 0.5F};
    shell.surface().queue(ui::PointerMoved{pointer});
    shell.surface().queue(ui::ButtonChanged{ui::Button::left, true});
    Times times;
    while (std::ssize(times) < sampled_frames) {
        const glm::mat4 view = shell.camera().view_projection_before_slide();
        pointer.x += 2;
        shell.surface().queue(ui::PointerMoved{pointer});
        const double took = viewer.next_frame();
        if (shell.camera().view_projection_before_slide() != view) times.push_back(took);
        if (pointer.x > 1e4F) throw Error("benchmark", verbatim("the camera does not move"));
    }
    return times;
}

}  // namespace

std::string run_benchmark(const Bench& bench, Choice choice) {
    bench.window.wait_for_frames(false);
    double startup_ms = 0;
    {
        Shell menu(bench.assets, bench.mixer, bench.games, {}, nullptr);
        present(bench, menu.run_frame(bench.window.pixels(), 0));
        startup_ms = milliseconds_since(bench.launched);
    }
    for (SeatSetup& seat : choice.setup.seats) {
        if (seat.controller == human) seat.controller = Level::medium;
    }
    const auto new_game = [&] {
        return Shell(bench.assets, bench.mixer, bench.games, {racing},
                     start_session(*choice.kind, choice.setup));
    };
    const int length = [&] {
        Shell rehearsal = new_game();
        return race(bench, rehearsal, 1000);
    }();
    Shell shell = new_game();
    const int first_watched = race(bench, shell, std::min(length * 3 / 4, length - 3 * watched_turns));
    shell.set_pace({});
    const Times floor = time_floor(bench, shell.run_frame(bench.window.pixels(), 0));

    Viewer viewer(bench, shell);
    Times watched;
    Times still;
    while (shell.session()->progress().turns < first_watched + watched_turns && !shell.session()->over()) {
        watched.push_back(viewer.next_frame());
        if (viewer.only_pieces_moved()) still.push_back(watched.back());
    }
    const Times orbit = time_orbit(bench, shell, viewer);
    return fmt::format(
        R"({{"floor_ms": {:.2f}, "still_ms": {:.2f}, "orbit_ms": {:.2f}, "watch_p99_ms": {:.2f}, "startup_ms": {:.0f}}})",
        quantile(floor, 0.5), quantile(still, 0.5), quantile(orbit, 0.5), quantile(watched, 0.99),
        startup_ms);
}

}  // namespace parlor::app

#include "app/benchmark.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "app/frame_loop.hpp"
#include "core/system.hpp"

namespace parlor::app {
namespace {

using Clock = std::chrono::steady_clock;
using Times = std::vector<double>;

constexpr int watched_turns = 16;
constexpr std::chrono::seconds timed_wait{10};
/// The interface is measured this often, in seconds of the game.
constexpr int seconds_between_looks = 2;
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

void present(const Bench& bench, const render::Frame& frame) {
    bench.window.poll(0, [](const ui::InputEvent&) {});
    bench.renderer.draw(frame);
    bench.window.swap();
    render::Renderer::wait();
}

/// Plays without drawing, up to this many turns or to the end.
void race(const Bench& bench, Shell& shell, int turns) {
    const Session& session = *shell.session();
    while (session.progress().turns < turns && !session.over()) shell.run_frame(bench.window.pixels(), 1);
}

std::vector<render::Item> kept_items(render::DrawList list) {
    std::erase_if(list.items, [](const render::Item& item) { return !render::is_kept(item.layer); });
    return list.items;
}

/// Runs the program's own frames by the real clock, one straight after another.
class Viewer {
public:
    Viewer(const Bench& bench, Shell& shell)
        : bench_(bench), loop_(bench.window, bench.renderer, shell, bench.mixer) {}

    double next_frame() {
        const Clock::time_point start = Clock::now();
        bench_.window.poll(0, [](const ui::InputEvent&) {});
        const render::Frame& frame = loop_.draw_frame(static_cast<float>(last_ms_ / 1000), false);
        render::Renderer::wait();
        last_ms_ = milliseconds_since(start);
        camera_moved_ = frame.scene.view_projection != scene_.view_projection;
        pieces_moved_ = kept_items(frame.scene) != kept_items(scene_);
        scene_ = frame.scene;
        return last_ms_;
    }
    bool camera_moved() const { return camera_moved_; }
    /// Water and effects, which are cheap, do not count as pieces.
    bool pieces_moved() const { return pieces_moved_; }

private:
    const Bench& bench_;
    FrameLoop loop_;
    render::DrawList scene_;
    double last_ms_ = 0;
    bool camera_moved_ = false;
    bool pieces_moved_ = false;
};

double frames_a_second(const Times& times) {
    return times.empty() ? 0
                         : 1000 * static_cast<double>(times.size()) / std::reduce(times.begin(), times.end());
}

Times time_floor(const Bench& bench, Shell& shell) {
    render::Frame frame = shell.run_frame(bench.window.pixels(), 0);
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

Times time_orbit(const Bench& bench, Shell& shell) {
    Viewer viewer(bench, shell);
    glm::vec2 pointer = glm::vec2(bench.window.pixels()) * glm::vec2{0.4F, 0.5F};
    shell.surface().queue(ui::PointerMoved{pointer});
    shell.surface().queue(ui::ButtonChanged{ui::Button::left, true});
    Times times;
    while (std::ssize(times) < sampled_frames) {
        pointer.x += 2;
        shell.surface().queue(ui::PointerMoved{pointer});
        const double took = viewer.next_frame();
        if (viewer.camera_moved()) times.push_back(took);
        if (pointer.x > 1e4F) throw Error("benchmark", verbatim("the camera does not move"));
    }
    return times;
}

struct Watched {
    Times all;
    Times still;  ///< Those in which pieces moved and the camera did not.
    int shots = 0;
};

Watched watch(const Bench& bench, Shell& shell) {
    const Session& session = *shell.session();
    Viewer viewer(bench, shell);
    Watched watched;
    for (const int last = session.progress().turns + watched_turns;
         session.progress().turns < last && !session.over();) {
        const bool was_in_shot = shell.camera().in_shot();
        watched.all.push_back(viewer.next_frame());
        if (viewer.pieces_moved() && !viewer.camera_moved()) watched.still.push_back(watched.all.back());
        watched.shots += shell.camera().in_shot() && !was_in_shot ? 1 : 0;
    }
    return watched;
}

/// The share of a core that the program's own loop takes, once a person is asked and the picture is finished.
double time_waiting(const Bench& bench, Shell& shell) {
    constexpr std::chrono::seconds longest_settling{10};
    while (shell.table().asked() == Seat::none && !shell.table().waiting())
        shell.run_frame(bench.window.pixels(), 1);
    FrameLoop loop(bench.window, bench.renderer, shell, bench.mixer);
    for (const auto end = Clock::now() + longest_settling; !loop.asleep() && Clock::now() < end;) loop.turn();
    const Clock::time_point start = Clock::now();
    const double used = process_cpu_seconds();
    while (Clock::now() < start + timed_wait) loop.turn();
    return 1000 * (process_cpu_seconds() - used) / milliseconds_since(start);
}

/// The share of the pixels that the interface changes at all, so its shadows count too.
double interface_share(const Bench& bench, render::Frame frame) {
    const render::Image with = bench.renderer.capture(frame);
    frame.overlay = {};
    const render::Image without = bench.renderer.capture(frame);
    int changed = 0;
    for (std::size_t at = 0; at < with.pixels.size(); at += 4)
        changed += std::equal(&with.pixels[at], &with.pixels[at + 3], &without.pixels[at]) ? 0 : 1;
    return static_cast<double>(changed) / (with.width * with.height);
}

std::vector<double> interface_shares(const Bench& bench, Shell& shell) {
    constexpr int steps_a_second = 10;
    const Session& session = *shell.session();
    std::vector<double> shares;
    const int last = session.progress().turns + watched_turns;
    for (int step = 1; session.progress().turns < last && !session.over(); ++step) {
        const render::Frame& frame = shell.run_frame(bench.window.pixels(), 1.0F / steps_a_second);
        if (step % (steps_a_second * seconds_between_looks) == 0)
            shares.push_back(interface_share(bench, frame));
    }
    return shares;
}

/// The game between bots, three quarters of the way through, with enough turns left to watch.
std::unique_ptr<Session> late_game(const Bench& bench, Choice choice) {
    for (SeatSetup& seat : choice.setup.seats) {
        if (seat.controller == human) seat.controller = Level::medium;
    }
    const auto played_for = [&](int turns) {
        Shell shell(bench.assets, bench.mixer, bench.games, {racing},
                    start_session(*choice.kind, choice.setup));
        race(bench, shell, turns);
        return shell.session()->clone();
    };
    const int length = played_for(1000)->progress().turns;
    return played_for(std::min(length * 3 / 4, length - 2 * watched_turns));
}

}  // namespace

std::string run_benchmark(const Bench& bench, const Choice& choice) {
    bench.window.wait_for_frames(false);
    double startup_ms = 0;
    {
        Shell menu(bench.assets, bench.mixer, bench.games, {}, nullptr);
        present(bench, menu.run_frame(bench.window.pixels(), 0));
        startup_ms = milliseconds_since(bench.launched);
    }
    const std::unique_ptr<Session> late = late_game(bench, choice);
    // Each part has the same game to itself, from a finished picture.
    const auto measure = [&](std::unique_ptr<Session> session, const auto& part) {
        Shell shell(bench.assets, bench.mixer, bench.games, {.quality = bench.quality}, std::move(session));
        const render::Frame& first = shell.run_frame(bench.window.pixels(), 0);
        for (present(bench, first); bench.renderer.refining();) present(bench, first);
        return part(bench, shell);
    };
    const Times floor = measure(late->clone(), time_floor);
    const Watched watched = measure(late->clone(), watch);
    const Times orbit = measure(late->clone(), time_orbit);
    std::unique_ptr<Session> with_person = late->clone();
    with_person->hand_over(late->pending().seat, human);
    const double waiting = measure(std::move(with_person), time_waiting);
    const double peak = peak_megabytes();
    const std::vector<double> shares = measure(late->clone(), interface_shares);
    return fmt::format(
        R"({{"still_fps": {:.0f}, "orbit_fps": {:.1f}, "watch_p99_ms": {:.2f}, "peak_mb": {:.0f}, )"
        R"("waiting_core_percent": {:.1f}, "interface_percent": {:.1f}, "interface_most_percent": {:.1f}, )"
        R"("shots": {}, "floor_ms": {:.2f}, "still_ms": {:.2f}, "orbit_ms": {:.2f}, "startup_ms": {:.0f}}})",
        frames_a_second(watched.still), frames_a_second(orbit), quantile(watched.all, 0.99), peak,
        100 * waiting, 100 * quantile(shares, 0.5), 100 * quantile(shares, 1), watched.shots,
        quantile(floor, 0.5), quantile(watched.still, 0.5), quantile(orbit, 0.5), startup_ms);
}

}  // namespace parlor::app

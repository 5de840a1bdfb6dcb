#include "app/screens/replay_bar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "scene/seat_look.hpp"
#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"

namespace parlor::app {
namespace {

/// Returns the step a fiftieth of the game before or after `position`, and at least a move away.
std::size_t step_beside(const Session& whole, std::size_t position, int way) {
    const std::vector<Stop> stops = whole.history().stops();
    const auto count = std::ssize(stops);
    const auto here = std::ranges::lower_bound(stops, position, {}, &Stop::step) - stops.begin();
    return stops.at(std::clamp<std::ptrdiff_t>(here + way * (count / 50 + 1), 0, count - 1)).step;
}

}  // namespace

std::optional<BarChoice> run_replay_bar(ui::Kit& kit, ui::Rect rect, const Session& whole,
                                        std::span<const review::Moment> moments, std::size_t position) {
    const ui::Rect marks = rect.cut_top(20);
    const ui::Rect track = ui::Rect::around(rect.centre(), rect.width - 18, 6);
    const auto length = static_cast<float>(std::max<std::size_t>(whole.steps(), 1));
    const auto x_of = [&](auto step) { return track.x + track.width * static_cast<float>(step) / length; };

    std::optional<BarChoice> choice;
    for (std::size_t at = 0; at < moments.size(); ++at) {
        const review::Moment& moment = moments[at];
        const float x = x_of(moment.step);
        // Crowded marks share the room between them.
        const float left = std::max(x - 8, at == 0 ? 0 : (x + x_of(moments[at - 1].step)) / 2);
        const float right =
            at + 1 == moments.size() ? x + 8 : std::min(x + 8, (x + x_of(moments[at + 1].step)) / 2);
        const ui::Touch touch = ui::touch(kit, fmt::format("moment.{}", at),
                                          {left, marks.y, right - left, marks.height}, moment.text);
        if (touch.hovered) ui::tooltip(kit, moment.text);
        if (touch.clicked) choice = {static_cast<std::size_t>(moment.step), true};
        ui::fill(kit, {x - 0.5F, marks.centre().y, 1, track.y - marks.centre().y}, ui::color::line);
        const float radius = 5 + 2.5F * touch.warmth;
        if (moment.seat == Seat::none) {
            ui::fill(kit, ui::Rect::around({x, marks.centre().y}, 2 * radius, 2 * radius), ui::color::muted,
                     radius);
        } else {
            scene::draw_symbol(kit, {x, marks.centre().y}, radius, whole.setup()[moment.seat]);
        }
    }

    const ui::Touch touch = ui::touch(kit, "timeline", rect, msg("Timeline"));
    if (!touch.focused && (touch.held || touch.clicked)) {
        const float share = std::clamp((ui::pointer(kit).x - track.x) / track.width, 0.0F, 1.0F);
        choice = {static_cast<std::size_t>(std::lround(share * static_cast<float>(whole.steps())))};
    }
    if (const int way = touch.focused ? ui::take_sideways(kit) : 0; way != 0)
        choice = {step_beside(whole, position, way)};
    ui::fill(kit, track, ui::color::line, 3);
    ui::fill(kit, {track.x, track.y, x_of(position) - track.x, track.height}, ui::color::accent, 3);
    const float knob = 16 + 2 * touch.warmth;
    ui::fill(kit, ui::Rect::around({x_of(position), track.centre().y}, knob, knob), ui::color::text,
             knob / 2);
    return choice;
}

}  // namespace parlor::app

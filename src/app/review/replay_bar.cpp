#include "app/review/replay_bar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "review/panel/verdict.hpp"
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

struct Track {
    ui::Rect rect;
    float steps = 1;

    float x_of(auto step) const { return rect.x + rect.width * static_cast<float>(step) / steps; }

    /// What takes the pointer for one of the marks in `row`. Crowded marks share the room between them.
    template <class Mark>
    ui::Rect reach_of(std::span<const Mark> marks, std::size_t at, ui::Rect row) const {
        const float x = x_of(marks[at].step);
        const float left = std::max(x - 8, at == 0 ? 0 : (x + x_of(marks[at - 1].step)) / 2);
        const float right =
            at + 1 == marks.size() ? x + 8 : std::min(x + 8, (x + x_of(marks[at + 1].step)) / 2);
        return {left, row.y, right - left, row.height};
    }
};

std::optional<BarChoice> run_moments(ui::Kit& kit, const Track& track, ui::Rect row, const Setup& setup,
                                     std::span<const review::Moment> moments) {
    std::optional<BarChoice> choice;
    for (std::size_t at = 0; at < moments.size(); ++at) {
        const review::Moment& moment = moments[at];
        const glm::vec2 centre{track.x_of(moment.step), row.centre().y};
        const ui::Touch touch =
            ui::touch(kit, fmt::format("moment.{}", at), track.reach_of(moments, at, row), moment.text);
        if (touch.hovered) ui::tooltip(kit, moment.text);
        if (touch.clicked) choice = {static_cast<std::size_t>(moment.step), true};
        ui::fill(kit, {centre.x - 0.5F, centre.y, 1, track.rect.y - centre.y}, ui::color::line);
        const float radius = 5 + 2.5F * touch.warmth;
        if (moment.seat == Seat::none) {
            ui::fill(kit, ui::Rect::around(centre, 2 * radius, 2 * radius), ui::color::muted, radius);
        } else {
            scene::draw_symbol(kit, centre, radius, setup[moment.seat]);
        }
    }
    return choice;
}

/// Each is a bar that hangs under the track, the longer the more it cost, and ends in its seat's symbol.
std::optional<BarChoice> run_mistakes(ui::Kit& kit, const Track& track, ui::Rect row, const Setup& setup,
                                      std::span<const review::Judgement> mistakes) {
    constexpr float loss_of_longest = 0.15F;
    std::optional<BarChoice> choice;
    for (std::size_t at = 0; at < mistakes.size(); ++at) {
        const review::Judgement& move = mistakes[at];
        const SeatSetup& player = setup[move.seat];
        const Message heading = review::heading_of(move);
        const ui::Touch touch =
            ui::touch(kit, fmt::format("mistake.{}", at), track.reach_of(mistakes, at, row), heading);
        if (touch.hovered) {
            // Translators: As in "Blunder by Ada, −12%: End your turn."
            ui::tooltip(kit, msg("{verdict} by {player}, {cost}: {move}",
                                 {{"verdict", heading},
                                  {"player", player.name},
                                  {"cost", review::points_text(-review::points_of(move.loss))},
                                  {"move", move.played.words}}));
        }
        if (touch.clicked) choice = {static_cast<std::size_t>(move.step)};
        const float share = std::min(move.loss / loss_of_longest, 1.F);
        const glm::vec2 end{track.x_of(move.step), row.y + 2 + share * (row.height - 7)};
        ui::fill(kit, {end.x - 1, track.rect.bottom(), 2, end.y - track.rect.bottom()},
                 scene::seat_color(player.color));
        scene::draw_symbol(kit, end, 3.5F + 1.5F * share + 2.5F * touch.warmth, player);
    }
    return choice;
}

}  // namespace

std::optional<BarChoice> run_replay_bar(ui::Kit& kit, ui::Rect rect, const Session& whole,
                                        const BarMarks& marks, std::size_t position) {
    const ui::Rect above = rect.cut_top(20);
    const ui::Rect below = rect.cut_bottom(16);
    const Track track{ui::Rect::around(rect.centre(), rect.width - 18, 6),
                      static_cast<float>(std::max<std::size_t>(whole.steps(), 1))};
    std::optional<BarChoice> choice = run_moments(kit, track, above, whole.setup(), marks.moments);

    const ui::Touch touch = ui::touch(kit, "timeline", rect, msg("Timeline"));
    if (!touch.focused && (touch.held || touch.clicked)) {
        const float share = std::clamp((ui::pointer(kit).x - track.rect.x) / track.rect.width, 0.0F, 1.0F);
        choice = {static_cast<std::size_t>(std::lround(share * static_cast<float>(whole.steps())))};
    }
    if (const int way = touch.focused ? ui::take_sideways(kit) : 0; way != 0)
        choice = {step_beside(whole, position, way)};
    if (const auto mistake = run_mistakes(kit, track, below, whole.setup(), marks.mistakes)) choice = mistake;

    ui::Rect played = track.rect;
    played.width = track.x_of(position) - played.x;
    ui::fill(kit, track.rect, ui::color::line, 3);
    ui::fill(kit, played, ui::color::accent, 3);
    const float knob = 16 + 2 * touch.warmth;
    ui::fill(kit, ui::Rect::around({played.right(), played.centre().y}, knob, knob), ui::color::text,
             knob / 2);
    return choice;
}

}  // namespace parlor::app

#include "review/panel/coach_figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "review/panel/chart.hpp"
#include "review/panel/figures.hpp"
#include "review/panel/verdict.hpp"
#include "ui/widgets.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;

constexpr float score_tile_width = 104;
constexpr float ring_radius = 28;

Message no_figure(const SeatReport& report) {
    return verbatim(report.stage == SeatReport::Stage::waiting ? "…" : "–");
}

int rounded_points(float chance) {
    return static_cast<int>(std::lround(100 * chance));
}

ui::Color color_of_points(int points) {
    if (points == 0) return ui::color::muted;
    return points > 0 ? ui::color::gain : ui::color::loss;
}

/// It runs from the colour of a loss at 0, through the accent, to that of a gain at 1.
ui::Color color_of_score(float share) {
    return share < 0.5F ? ui::mix(ui::color::loss, ui::color::accent, std::max(2 * share, 0.F))
                        : ui::mix(ui::color::accent, ui::color::gain, std::min(2 * share - 1, 1.F));
}

void draw_arc(ui::Kit& kit, glm::vec2 centre, float share, ui::Color color) {
    constexpr int pieces = 48;
    const auto point = [&](int at) {
        const float angle = 2 * std::numbers::pi_v<float> * share * static_cast<float>(at) / pieces;
        return centre + ring_radius * glm::vec2{std::sin(angle), -std::cos(angle)};
    };
    for (int at = 0; at < pieces; ++at) draw_segment(kit, point(at), point(at + 1), 5, color);
}

/// Draws a tile with an empty ring, and returns the ring's inside.
Rect draw_score_tile(ui::Kit& kit, Rect tile, const Message& label, const Message& meaning) {
    ui::fill(kit, tile, ui::color::well, 10);
    if (!meaning.empty()) ui::explain(kit, tile, meaning);
    tile = tile.inset(4, 6);
    ui::text(kit, tile.cut_bottom(18), label, {Font::label, ui::color::muted, ui::Align::centre});
    draw_arc(kit, tile.centre(), 1, ui::color::raised);
    return Rect::around(tile.centre(), 2 * ring_radius - 8, 30);
}

void draw_accuracy(ui::Kit& kit, Rect tile, const SeatReport& report) {
    const Message meaning =
        report.accuracy
            ? msg_n("How near {count} decision came to the best that the coach found.",
                    "How near {count} decisions came to the best that the coach found.", report.decisions)
            : Message{};
    const Rect inside = draw_score_tile(kit, tile, msg("Accuracy"), meaning);
    const float share = ui::eased(kit, "coach.accuracy", report.accuracy.value_or(0) / 100, 0.3F);
    draw_arc(kit, inside.centre(), share, color_of_score(2 * share - 1));
    ui::text(kit, inside, accuracy_text(report), {Font::strong, ui::color::text, ui::Align::centre});
}

void draw_opening(ui::Kit& kit, Rect tile, const SeatReport& report) {
    const std::optional<Opening>& opening = report.opening;
    const Rect inside = draw_score_tile(kit, tile, msg("Opening"), opening ? opening->meaning : Message{});
    if (!opening)
        return ui::text(kit, inside, no_figure(report), {Font::strong, ui::color::text, ui::Align::centre});
    constexpr std::array rising{Grade::e, Grade::d, Grade::c, Grade::b, Grade::a};
    const auto rank = static_cast<float>(std::ranges::find(rising, opening->grade) - rising.begin());
    const ui::Color color = color_of_score(rank / (rising.size() - 1));
    draw_arc(kit, inside.centre(), (rank + 1) / rising.size(), color);
    ui::text(kit, inside, label_of(opening->grade), {Font::figure, color, ui::Align::centre});
}

void draw_share(ui::Kit& kit, Rect row, const Message& label, int points, int most) {
    ui::text(kit, row.cut_left(0.34F * row.width, 4), label, {Font::caption, ui::color::muted});
    ui::text(kit, row.cut_right(52, 4), points_text(points),
             {Font::label, color_of_points(points), ui::Align::right});
    const Rect track = Rect::around(row.centre(), row.width, 8);
    const float length = track.width / 2 * static_cast<float>(points) / static_cast<float>(most);
    ui::fill(kit, track, ui::color::raised.faded(0.6F), 4);
    if (points != 0)
        ui::fill(kit, {track.centre().x + std::min(length, 0.F), track.y, std::abs(length), track.height},
                 color_of_points(points), 2);
    ui::fill(kit, Rect::around(track.centre(), 1, 14), ui::color::muted);
}

void draw_split(ui::Kit& kit, Rect tile, const SeatReport& report) {
    ui::fill(kit, tile, ui::color::well, 10);
    Rect inside = tile.inset(ui::padding, 7);
    Rect top = inside.cut_top(22);
    if (!report.split) {
        ui::text(kit, top, msg("Luck and play"), {Font::label});
        if (report.judged())
            ui::paragraph(kit, inside.inset(0, 4),
                          msg("This depends on hidden cards, so it waits for the end of the game."),
                          {Font::caption, ui::color::muted});
        return;
    }
    const Split& split = *report.split;
    ui::explain(kit, tile,
                msg("What moved the chance of winning from the start to the end: the dice and cards, this "
                    "player's decisions, and those of the others."));
    ui::text(kit, top.cut_right(104),
             msg_in("change of chance", "{before} → {after}",
                    {{"before", percent_text(split.start)}, {"after", percent_text(split.end)}}),
             {Font::caption, ui::color::muted, ui::Align::right});
    ui::text(kit, top, msg("Luck and play"), {Font::label});
    const int play = rounded_points(split.play);
    const int rivals = rounded_points(split.rivals);
    // Luck takes up the rounding, so that the figures on the screen add up.
    const int luck = rounded_points(split.end) - rounded_points(split.start) - play - rivals;
    const int most = std::max({std::abs(luck), std::abs(play), std::abs(rivals), 10});
    draw_share(kit, inside.cut_top(20), msg("Luck"), luck, most);
    draw_share(kit, inside.cut_top(20), msg("Own play"), play, most);
    draw_share(kit, inside.cut_top(20), msg("Rivals' play"), rivals, most);
}

}  // namespace

Message accuracy_text(const SeatReport& report) {
    if (!report.accuracy) return no_figure(report);
    return msg_in("percentage", "{number}%", {{"number", std::lround(*report.accuracy)}});
}

void draw_scorecard(ui::Kit& kit, Rect row, const SeatReport& report) {
    draw_accuracy(kit, row.cut_left(score_tile_width, ui::gap), report);
    draw_opening(kit, row.cut_left(score_tile_width, ui::gap), report);
    draw_split(kit, row, report);
}

void draw_total(ui::Kit& kit, Rect row, const Total& total) {
    row = row.inset(10, 0);
    ui::text(kit, row.cut_left(86, ui::gap), total.label, {Font::label});
    const Rect figure = row.cut_right(52, 4);
    if (total.chance) {
        const int points = rounded_points(*total.chance);
        ui::text(kit, figure, points_text(points), {Font::label, color_of_points(points), ui::Align::right});
    }
    ui::text_in_one_or_two_lines(kit, row, total.text, {Font::caption, ui::color::muted});
}

}  // namespace parlor::review

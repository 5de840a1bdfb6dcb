#include "review/panel/chart.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "review/panel/figures.hpp"
#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;

constexpr float gutter = 46;
constexpr float line_width = 2.2F;
constexpr float crowded_figure_width = 102;
constexpr int marks_a_line = 4;

/// The least of 1, 2, 5, 10, 20 and so on that is at least `size`.
float round_step(float size) {
    for (float decade = 1;; decade *= 10) {
        for (const float step : {decade, 2 * decade, 5 * decade}) {
            if (step >= size) return step;
        }
    }
}

}  // namespace

Scale Scale::around(float least, float most, int lines) {
    const float step = round_step((most - least) / lines);
    const float low = std::floor(least / step) * step;
    return {low, std::max(std::ceil(most / step) * step, low + step), step};
}

Plot::Plot(ui::Kit& kit, Rect room, Scale scale, int points)
    : kit_(kit), plot_(room.inset(0, 8)), scale_(scale), last_point_(points - 1) {
    plot_.cut_left(gutter);
    plot_.cut_right(8);
}

glm::vec2 Plot::place_of(int point, float value) const {
    const auto last = static_cast<float>(std::max(last_point_, 1));
    return {plot_.x + plot_.width * point / last,
            plot_.bottom() - plot_.height * (value - scale_.low) / (scale_.high - scale_.low)};
}

int Plot::pointed_at() const {
    const float share = (ui::pointer(kit_).x - plot_.x) / plot_.width;
    return std::clamp(static_cast<int>(std::lround(share * last_point_)), 0, last_point_);
}

void Plot::draw_grid(const std::function<Message(float)>& label) const {
    ui::fill(kit_, plot_.inset(-6), ui::color::well, 8);
    for (int line = 0; line <= std::lround((scale_.high - scale_.low) / scale_.step); ++line) {
        const float value = scale_.low + scale_.step * line;
        const float y = place_of(0, value).y;
        ui::fill(kit_, {plot_.x, y, plot_.width, 1}, ui::color::line.faded(value == 0 ? 1 : 0.45F));
        ui::text(kit_, {plot_.x - gutter - 14, y - 8, gutter + 2, 16}, label(value),
                 {Font::caption, ui::color::muted, ui::Align::right});
    }
}

Chart::Chart(const TabContext& context, Rect room, Scale scale)
    : Plot(context.kit, room, scale, static_cast<int>(context.story.points.size())), context_(context) {}

glm::vec2 Chart::place_on_line(int point, Seat seat, const Series& series) const {
    const float from_middle = index(seat) - (context_.setup.everyone().size() - 1) / 2.F;
    return place_of(point, series(point, seat)) + glm::vec2{0, spread_ ? line_width * from_middle : 0};
}

void Chart::draw_mark(int point, Seat seat, const Series& series, float radius) const {
    const glm::vec2 at = place_on_line(point, seat, series);
    ui::shape(context_.kit, at, radius + 2, scene::seat_symbol(context_.setup[seat].color), ui::color::well);
    scene::draw_symbol(context_.kit, at, radius, context_.setup[seat]);
}

void Chart::draw_lines(const Series& series) const {
    const std::vector<Point>& points = context_.story.points;
    const int last = static_cast<int>(points.size()) - 1;
    const SeatSet seats = context_.setup.everyone();
    PerSeat<int> ends;
    for (const Seat seat : seats) {
        for (int& point = ends[seat]; point < last && points[point].playing.contains(seat); ++point) {
            draw_segment(context_.kit, place_on_line(point, seat, series),
                         place_on_line(point + 1, seat, series), line_width,
                         scene::seat_color(context_.setup[seat].color));
        }
    }
    // The seats take turns, so that their marks never fall on each other.
    const int marks = marks_a_line * seats.size();
    for (int mark = 0; mark < marks; ++mark) {
        const Seat seat = seats.nth(mark % seats.size());
        const int point = last * (mark + 1) / (marks + 1);
        if (point < ends[seat]) draw_mark(point, seat, series, 4.5F);
    }
    for (const Seat seat : seats) draw_mark(ends[seat], seat, series, 5);
}

void Chart::draw_cursor(int point, const Series& series) const {
    ui::fill(context_.kit, {place_of(point, 0).x, plot().y - 4, 1, plot().height + 8},
             ui::color::text.faded(0.6F));
    for (const Seat seat : context_.story.points[point].playing) draw_mark(point, seat, series, 6);
}

void Chart::draw_rounds(Rect row, std::optional<int> picked, int picked_round) const {
    ui::Kit& kit = context_.kit;
    const std::vector<Point>& points = context_.story.points;
    const auto every = static_cast<int>(round_step((points.back().round - points.front().round) / 7.F));
    const auto box_at = [&](int point, const Message& text, float padding) {
        Rect box = Rect::around({place_of(point, 0).x, row.centre().y},
                                ui::text_width(kit, text, Font::label) + padding, 20);
        box.x = std::min(box.x, row.right() - box.width);
        return box;
    };
    const Message text = msg("Round {round}", {{"round", picked_round}});
    const Rect tag = box_at(picked.value_or(0), text, 16);
    if (!picked || tag.x > row.x + gutter + 4)
        ui::text(kit, {row.x, row.y, gutter + 4, row.height}, msg_in("axis of a chart", "Round"),
                 {Font::caption, ui::color::muted});
    for (int point = 1; point < std::ssize(points); ++point) {
        const int round = points[point].round / every * every;
        if (round <= points[point - 1].round) continue;
        const Rect box = box_at(point, number(round), 4);
        if (box.x < row.x + gutter || (picked && box.right() > tag.x && box.x < tag.right())) continue;
        ui::text(kit, box, number(round), {Font::caption, ui::color::muted, ui::Align::centre});
    }
    if (!picked) return;
    ui::fill(kit, tag, ui::color::text, 6);
    ui::text(kit, tag, text, {Font::label, ui::color::ink, ui::Align::centre});
}

void draw_segment(ui::Kit& kit, glm::vec2 from, glm::vec2 to, float width, ui::Color color) {
    if (glm::distance(from, to) < 0.01F) return;
    const glm::vec2 along = glm::normalize(to - from) * (width / 2);
    const glm::vec2 across{-along.y, along.x};
    // Blunt points at both ends join one segment to the next.
    const std::array outline{from - across, to - across,   to + along * 0.8F,
                             to + across,   from + across, from - along * 0.8F};
    ui::shape(kit, {}, 1, outline, color);
}

void draw_heading(ui::Kit& kit, Rect row, const Message& heading, const Message& aside) {
    ui::text(kit, row.cut_left(ui::text_width(kit, heading, Font::strong) + 2, 12), heading, {Font::strong});
    ui::text_in_one_or_two_lines(kit, row, aside, {Font::caption, ui::color::muted, ui::Align::right});
}

void draw_progress(ui::Kit& kit, Rect row, const Message& work, float share) {
    ui::text(kit, row.cut_left(160, 4), work, {Font::caption, ui::color::muted});
    ui::text(kit, row.cut_right(44), percent_text(std::floor(100 * share) / 100),
             {Font::caption, ui::color::muted, ui::Align::right});
    const Rect track = Rect::around(row.centre(), row.width, 6);
    ui::fill(kit, track, ui::color::raised, 3);
    ui::fill(kit, {track.x, track.y, std::max(track.width * share, 6.F), track.height}, ui::color::accent, 3);
}

Rect seat_card_in(const TabContext& context, Rect row, Seat seat) {
    const int seats = context.setup.everyone().size();
    if (seats <= usual_seats) return row.column(index(seat), seats);
    // Five or six cards would be too narrow in one line, so they lie in two, with the figure beside the name.
    const int across = (seats + 1) / 2;
    Rect card = row.column(index(seat) % across, across, 4);
    return index(seat) < across ? card.cut_top(row.height / 2 - 1) : card.cut_bottom(row.height / 2 - 1);
}

Rect draw_seat_card(const TabContext& context, Rect row, Seat seat) {
    ui::Kit& kit = context.kit;
    const SeatSetup& player = context.setup[seat];
    const bool crowded = context.setup.everyone().size() > usual_seats;
    Rect card = seat_card_in(context, row, seat);
    ui::fill(kit, card, ui::mix(ui::color::well, scene::seat_color(player.color), 0.1F), crowded ? 7 : 10);
    card = crowded ? card.inset(7, 0) : card.inset(10, 6);
    Rect top = crowded ? card.cut_left(card.width - crowded_figure_width, 4) : card.cut_top(20);
    scene::draw_symbol(kit, top.cut_left(12, 6).centre(), 6, player);
    ui::text(kit, top, verbatim(player.name), {Font::label});
    return card;
}

}  // namespace parlor::review

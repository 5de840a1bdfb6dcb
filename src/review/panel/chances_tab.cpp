// Each player's chance of winning and their worth over the game, and its turning points.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "review/panel/chart.hpp"
#include "review/panel/figures.hpp"
#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;

constexpr ui::Icon arrow_icon{"\uf061"};

void draw_badge(ui::Kit& kit, glm::vec2 at, int rank, float warmth) {
    const Rect disc = Rect::around(at, 22, 22);
    ui::fill(kit, disc, ui::mix(ui::color::text, ui::color::accent, warmth), 11);
    ui::text(kit, disc, number(rank), {Font::label, ui::color::ink, ui::Align::centre});
}

/// Draws each seat's figures at a point. They are the charts' legend too.
void draw_seats(const TabContext& context, Rect row, int point) {
    ui::Kit& kit = context.kit;
    for (const Seat seat : context.setup.everyone()) {
        Rect card = draw_seat_card(context, row, seat);
        if (!context.story.points[point].playing.contains(seat)) {
            ui::text(kit, card, msg_in("out of the game", "Out"), {Font::heading, ui::color::muted});
            continue;
        }
        const bool known = !context.findings.chances.empty();
        const Message chance = known ? percent_text(context.findings.chances[point][seat]) : verbatim("…");
        ui::text(kit, card.cut_left(ui::text_width(kit, chance, Font::heading) + 1), chance, {Font::heading});
        const int worth = context.story.points[point].worth[seat];
        const Wording& wording = context.story.wording;
        Message text = wording.money ? dollars(worth) : msg_n("{count} point", "{count} points", worth);
        if (ui::text_width(kit, text, Font::caption) > card.width - 3) text = short_text(wording, worth);
        ui::text(kit, card, text, {Font::caption, ui::color::muted, ui::Align::right});
    }
}

void draw_status(const TabContext& context, Rect row, float progress) {
    ui::Kit& kit = context.kit;
    const Findings& findings = context.findings;
    const ui::TextStyle style{Font::caption, ui::color::muted};
    if (!findings.failure.empty()) {
        ui::text(kit, row, msg("The playouts stopped: {cause}.", {{"cause", findings.failure}}),
                 {Font::caption, ui::color::loss});
    } else if (findings.complete) {
        ui::text(
            kit, row,
            context.story.hides_cards
                ? msg_n(
                      "From {count} playout at each point, between equal players, with hidden cards guessed.",
                      "From {count} playouts at each point, between equal players, with hidden cards "
                      "guessed.",
                      findings.playouts)
                : msg_n("From {count} playout at each point, between equal players.",
                        "From {count} playouts at each point, between equal players.", findings.playouts),
            style);
    } else {
        draw_progress(kit, row,
                      findings.playouts == 0 ? msg("Playing games out…") : msg("Refining the curves…"),
                      progress);
    }
}

ui::Touch run_turning_point(const TabContext& context, Rect row, int at, bool stacked) {
    ui::Kit& kit = context.kit;
    const TurningPoint& turn = context.findings.turning_points[at];
    const ui::Touch touch = ui::touch(kit, fmt::format("review.turn.{}", at), row, turn.moment.text);
    ui::fill(kit, row, ui::mix(ui::color::well, ui::color::raised, touch.warmth), 8);
    row = row.inset(10, stacked ? 6 : 0);
    Rect words = stacked ? row.cut_bottom(row.height - 26) : Rect{};
    draw_badge(kit, row.cut_left(22, 10).centre(), at + 1, touch.warmth);
    ui::text(kit, row.cut_right(14, 10), ui::icon::play,
             {Font::caption, ui::mix(ui::color::muted.faded(0.6F), ui::color::accent, touch.warmth),
              ui::Align::right});
    ui::text(kit, row.cut_right(44, 4), percent_text(turn.after),
             {Font::label, turn.after > turn.before ? ui::color::gain : ui::color::loss});
    ui::text(kit, row.cut_right(20, 2), arrow_icon,
             {Font::caption, ui::color::muted.faded(0.6F), ui::Align::centre});
    ui::text(kit, row.cut_right(40), percent_text(turn.before),
             {Font::caption, ui::color::muted, ui::Align::right});
    scene::draw_symbol(kit, row.cut_right(14, 8).centre(), 6, context.setup[turn.moment.seat]);
    const Message round = msg("Round {round}", {{"round", turn.round}});
    // The column has room for one more digit than the last round has.
    const Message widest =
        msg("Round {round}", {{"round", std::int64_t{10} * context.story.points.back().round}});
    ui::text(kit, row.cut_left(ui::text_width(kit, widest, Font::caption), 4), round,
             {Font::caption, ui::color::muted});

    if (!stacked) words = row;
    const Message text = ui::in_two_lines(kit, turn.moment.text, words.width, Font::caption);
    const float height = ui::paragraph_height(kit, text, words.width, Font::caption);
    ui::paragraph(kit, Rect::around(words.centre(), words.width, height), text, {Font::caption});
    return touch;
}

struct Picked {
    std::optional<int> hovered;
    std::optional<int> clicked;
};

Picked run_turning_points(const TabContext& context, Rect card) {
    ui::Kit& kit = context.kit;
    const Findings& findings = context.findings;
    ui::panel(kit, card);
    const bool stacked = card.width < least_width_of_turning_points;
    card = card.inset(14, 10);
    draw_heading(kit, card.cut_top(30, 4).inset(4, 0), msg("Turning points"),
                 findings.turning_points.empty() || stacked
                     ? Message{}
                     : msg("Click one, or the chart, to see it in the replay"));
    if (findings.turning_points.empty()) {
        ui::text(
            kit, card,
            findings.complete ? msg("No single turn has moved the chances much.") : msg("Looking for them…"),
            {Font::body, ui::color::muted, ui::Align::centre});
    }
    Picked picked;
    const float height = std::min(card.height / most_turning_points - 4, 88.F);
    for (int at = 0; at < std::ssize(findings.turning_points); ++at) {
        const ui::Touch touch = run_turning_point(context, card.cut_top(height, 4), at, stacked);
        if (touch.hovered) picked.hovered = at;
        if (touch.clicked) picked.clicked = at;
    }
    return picked;
}

/// Draws each turning point's number above the plot, with a line down to its place on the curve. Returns the
/// one under the pointer.
std::optional<int> draw_flags(const TabContext& context, const Chart& chart, float y,
                              std::optional<int> lit) {
    constexpr float spacing = 24;
    const std::vector<TurningPoint>& turns = context.findings.turning_points;
    std::optional<int> hovered;
    float least_x = chart.plot().x;
    for (int at = 0; at < std::ssize(turns); ++at) {
        const glm::vec2 foot = chart.place_of(turns[at].point, turns[at].after);
        const float most_x =
            chart.plot().right() - 4 - spacing * static_cast<float>(std::ssize(turns) - 1 - at);
        const glm::vec2 head{std::min(std::max(foot.x, least_x), most_x), y};
        least_x = head.x + spacing;
        if (ui::hovering(context.kit, Rect::around(head, spacing, spacing))) hovered = at;
        const ui::Color thread = ui::color::text.faded(0.28F);
        const glm::vec2 bend{std::round(foot.x) + 0.5F, chart.plot().y};
        draw_segment(context.kit, head, bend, 1, thread);
        ui::fill(context.kit, {foot.x, bend.y, 1, foot.y - bend.y}, thread);
        ui::fill(context.kit, Rect::around(foot + 0.5F, 6, 6), ui::color::text, 3);
        draw_badge(context.kit, head, at + 1, lit == at || hovered == at ? 1 : 0);
    }
    return hovered;
}

Scale scale_of_worth(const Story& story) {
    int most = 0;
    for (const Point& point : story.points) most = std::max(most, std::ranges::max(point.worth.values));
    return Scale::around(0, most, 4);
}

}  // namespace

std::optional<int> run_chances(const TabContext& context, Rect room, Rect card, float progress) {
    ui::Kit& kit = context.kit;
    const Story& story = context.story;
    const std::vector<TurningPoint>& turns = context.findings.turning_points;
    const Chart::Series chance = [&](int point, Seat seat) { return context.findings.chances[point][seat]; };
    const Chart::Series worth = [&](int point, Seat seat) { return story.points[point].worth[seat]; };
    const bool known = !context.findings.chances.empty();

    const Rect seats = room.cut_top(58, 8);
    draw_status(context, room.cut_bottom(20, 8), progress);
    const Rect rounds = room.cut_bottom(22);
    draw_heading(kit, room.cut_top(26), msg("Chance of winning"));
    const Rect flags = room.cut_top(24);
    Chart lower(context, room.cut_bottom(room.height * 0.32F), scale_of_worth(story));
    if (!story.wording.money) lower.spread_lines();
    draw_heading(kit, room.cut_bottom(28, 6), story.wording.worth);
    const Chart upper(context, room, {0, 1, 0.25F});

    Picked picked = run_turning_points(context, card);
    upper.draw_grid(percent_text);
    lower.draw_grid([&](float value) { return short_text(story.wording, value); });
    if (known) upper.draw_lines(chance);
    lower.draw_lines(worth);
    if (const std::optional<int> flag = draw_flags(context, upper, flags.centre().y, picked.hovered)) {
        picked.hovered = flag;
        ui::tooltip(kit, turns[*flag].moment.text);
    }

    const Rect plots{flags.x - 14, flags.y, flags.width + 16, rounds.y - flags.y};
    const ui::Touch touch = ui::touch(kit, "review.chart", plots, msg("See this point in the replay"));
    if (touch.focused) ui::scrub(kit, 50);
    std::optional<int> point;
    if (touch.hovered || touch.clicked) point = upper.pointed_at();
    if (picked.hovered) point = turns[*picked.hovered].point;
    // A point comes after the turns that it sums up, so its turning point may lie in an earlier round.
    const auto turn = std::ranges::find(turns, point.value_or(-1), &TurningPoint::point);
    const bool turns_here = turn != turns.end();
    if (point && known) upper.draw_cursor(*point, chance);
    if (point) lower.draw_cursor(*point, worth);
    lower.draw_rounds(rounds, point, turns_here ? turn->round : story.points[point.value_or(0)].round);
    draw_seats(context, seats, point.value_or(story.points.size() - 1));

    if (picked.clicked) return turns[*picked.clicked].moment.step;
    if (!touch.clicked) return std::nullopt;
    return turns_here ? turn->moment.step : story.points[*point].step;
}

}  // namespace parlor::review

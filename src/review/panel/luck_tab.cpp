// The tab that compares what each player got with what was expected.

#include <algorithm>
#include <cmath>

#include "review/panel/chart.hpp"
#include "review/panel/figures.hpp"
#include "scene/seat_look.hpp"
#include "ui/focus.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;

constexpr float name_width = 166;
constexpr float luck_row_height = 64;
constexpr float column_gap = 18;

void draw_tick(ui::Kit& kit, glm::vec2 at) {
    ui::fill(kit, Rect::around(at, 5, 18), ui::color::well, 2);
    ui::fill(kit, Rect::around(at, 2, 16), ui::color::text, 1);
}

double largest(const PerSeat<Account>& accounts) {
    double most = 1;
    for (const Account& account : accounts.values)
        most = std::max({most, static_cast<double>(account.actual), account.expected});
    return most;
}

/// Draws a bar for what came, and a tick for what was expected.
void draw_account(const TabContext& context, Rect cell, const PerSeat<Account>& accounts, Seat seat,
                  ui::Color color) {
    ui::Kit& kit = context.kit;
    const Account& account = accounts[seat];
    const Wording& wording = context.story.wording;
    Rect top = cell.cut_top(24, 5);
    const Message actual = amount_text(wording, static_cast<double>(account.actual));
    ui::text(kit, top.cut_left(ui::text_width(kit, actual, Font::strong) + 1), actual, {Font::strong});
    const bool fine = !wording.money && account.expected < 1000;
    Message expected =
        msg("expected {amount}",
            {{"amount", fine ? decimal_text(account.expected) : amount_text(wording, account.expected)}});
    if (ui::text_width(kit, expected, Font::caption) > top.width - 4) {
        // Translators: This is short for "expected {amount}".
        expected = msg("exp. {amount}", {{"amount", short_text(wording, account.expected)}});
    }
    ui::text(kit, top, expected, {Font::caption, ui::color::muted, ui::Align::right});

    const Rect track = cell.cut_top(8);
    const auto length = [&](double amount) {
        return static_cast<float>(track.width * amount / largest(accounts));
    };
    ui::fill(kit, track, ui::color::raised.faded(0.6F), 4);
    if (account.actual > 0)
        ui::fill(kit,
                 {track.x, track.y, std::max(length(static_cast<double>(account.actual)), 4.F), track.height},
                 color, 4);
    draw_tick(kit, {track.x + length(account.expected), track.centre().y});
}

void draw_seat(const TabContext& context, Rect row, Seat seat) {
    ui::Kit& kit = context.kit;
    const Luck& luck = context.story.luck;
    const SeatSetup& player = context.setup[seat];
    ui::fill(kit, row, ui::color::well, 10);
    row = row.inset(12, 10);
    Rect who = row.cut_left(name_width, column_gap);
    scene::draw_avatar(kit, context.stage.assets(), who.cut_left(who.height, 10), player);
    const Rect top = who.cut_top(24);
    ui::text(kit, top, verbatim(player.name), {Font::strong});
    const double z_score = luck.z_score(seat);
    const ui::Color tone = z_score > 0 ? ui::color::gain : ui::color::loss;
    ui::text(kit, who, luck.verdict(seat),
             {Font::label, std::abs(z_score) < par_z_score ? ui::color::muted : tone});

    const ui::Color color = scene::seat_color(player.color);
    draw_account(context, row.column(0, 2, column_gap), luck.gained, seat, color);
    draw_account(context, row.column(1, 2, column_gap), luck.lost, seat,
                 ui::mix(color, ui::color::well, 0.45F));
}

/// Draws each seat's balance from the right of the row. They are the chart's legend too.
void draw_balances(const TabContext& context, Rect row, const Point& point) {
    for (int at = static_cast<int>(context.setup.seats.size()) - 1; at >= 0; --at) {
        const float balance = point.luck[seat_at(at)];
        const Wording& wording = context.story.wording;
        Rect cell = row.cut_right(84);
        scene::draw_symbol(context.kit, cell.cut_left(14, 4).centre(), 6, context.setup[seat_at(at)]);
        ui::text(context.kit, cell, balance_text(wording, balance), {Font::label});
    }
}

std::optional<int> run_luck_chart(const TabContext& context, Rect room) {
    const Story& story = context.story;
    float least = 0;
    float most = 0;
    for (const Point& point : story.points) {
        least = std::min(least, std::ranges::min(point.luck.values));
        most = std::max(most, std::ranges::max(point.luck.values));
    }
    const Chart::Series luck = [&](int point, Seat seat) { return story.points[point].luck[seat]; };
    const Rect heading = room.cut_top(28);
    const Rect balances = context.setup.everyone().size() > usual_seats ? room.cut_top(22) : heading;
    const Rect rounds = room.cut_bottom(22);
    const Chart chart(context, room, Scale::around(least, most, 6));
    chart.draw_grid([&](float value) { return short_text(story.wording, value); });
    chart.draw_lines(luck);

    const ui::Touch touch =
        ui::touch(context.kit, "review.luck", chart.plot().inset(-6), msg("See this point in the replay"));
    if (touch.focused) ui::scrub(context.kit, 50);
    const std::optional<int> point =
        touch.hovered || touch.clicked ? std::optional(chart.pointed_at()) : std::nullopt;
    if (point) chart.draw_cursor(*point, luck);
    chart.draw_rounds(rounds, point, story.points[point.value_or(0)].round);
    draw_heading(context.kit, heading, msg("Ahead of the odds"));
    draw_balances(context, balances, story.points[point.value_or(story.points.size() - 1)]);
    return touch.clicked ? std::optional(story.points[*point].step) : std::nullopt;
}

std::optional<int> run_luck_page(const TabContext& context, Rect room) {
    ui::Kit& kit = context.kit;
    const Wording& wording = context.story.wording;
    Rect titles = room.cut_top(20, 4).inset(12, 0);
    Rect key = titles.cut_left(name_width, column_gap);
    draw_tick(kit, key.cut_left(6, 6).centre());
    ui::text(kit, key, msg("Expected"), {Font::caption, ui::color::muted});
    ui::text(kit, titles.column(0, 2, column_gap), wording.gained, {Font::label});
    ui::text(kit, titles.column(1, 2, column_gap), wording.lost, {Font::label});
    for (const Seat seat : context.setup.everyone())
        draw_seat(context, room.cut_top(luck_row_height, 5), seat);

    room.cut_top(6);
    ui::text_in_one_or_two_lines(kit, room.cut_bottom(28), wording.luck, {Font::caption, ui::color::muted});
    return run_luck_chart(context, room);
}

}  // namespace

std::optional<int> run_luck(const TabContext& context, Rect room) {
    const int more_seats = std::max(context.setup.everyone().size() - usual_seats, 0);
    const float least_height = 520 + (luck_row_height + 16) * static_cast<float>(more_seats);
    const float width = room.width;
    std::optional<int> step;
    // The scroll bar runs in the margin, and the chart reaches into it.
    ui::scroll(context.kit, "review.luck.page", room.inset(-18, 0), std::max(room.height, least_height),
               false,
               [&](Rect page) { step = run_luck_page(context, {room.x, page.y, width, page.height}); });
    return step;
}

}  // namespace parlor::review

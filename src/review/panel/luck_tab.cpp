// What each player got, against what the odds promised.
#include <fmt/core.h>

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
constexpr float column_gap = 18;

void draw_tick(ui::Kit& kit, glm::vec2 at) {
    ui::fill(kit, Rect::around(at, 5, 18), ui::color::well, 2);
    ui::fill(kit, Rect::around(at, 2, 16), ui::color::text, 1);
}

double largest(const PerSeat<Account>& accounts) {
    double most = 1;
    for (const Account& account : accounts.values)
        most = std::max({most, static_cast<double>(account.actual), account.promised});
    return most;
}

/// A bar for what came, and a tick for what was promised.
void draw_account(const Desk& desk, Rect cell, const PerSeat<Account>& accounts, Seat seat, ui::Color color) {
    ui::Kit& kit = desk.kit;
    const Account& account = accounts[seat];
    const Wording& wording = desk.story.wording;
    Rect top = cell.cut_top(24, 5);
    const std::string actual = amount_text(wording, static_cast<double>(account.actual));
    ui::text(kit, top.cut_left(ui::text_width(kit, actual, Font::strong) + 1), actual, {Font::strong});
    const bool fine = !wording.money && account.promised < 1000;
    std::string promised = "expected " + (fine ? fmt::format("{:.1f}", account.promised)
                                               : amount_text(wording, account.promised));
    if (ui::text_width(kit, promised, Font::caption) > top.width - 4)
        promised = "exp. " + short_text(wording, account.promised);
    ui::text(kit, top, promised, {Font::caption, ui::color::muted, ui::Align::right});

    const Rect track = cell.cut_top(8);
    const auto length = [&](double amount) {
        return static_cast<float>(track.width * amount / largest(accounts));
    };
    ui::fill(kit, track, ui::color::raised.faded(0.6F), 4);
    if (account.actual > 0)
        ui::fill(kit,
                 {track.x, track.y, std::max(length(static_cast<double>(account.actual)), 4.F), track.height},
                 color, 4);
    draw_tick(kit, {track.x + length(account.promised), track.centre().y});
}

void draw_seat(const Desk& desk, Rect row, Seat seat) {
    ui::Kit& kit = desk.kit;
    const Luck& luck = desk.story.luck;
    const SeatSetup& player = desk.setup[seat];
    ui::fill(kit, row, ui::color::well, 10);
    row = row.inset(12, 10);
    Rect who = row.cut_left(name_width, column_gap);
    scene::draw_avatar(kit, desk.stage.assets(), who.cut_left(who.height, 10), player);
    const Rect top = who.cut_top(24);
    ui::text(kit, top, ui::fitted(kit, player.name, top.width, Font::strong), {Font::strong});
    const double surprise = luck.surprise(seat);
    const ui::Color tone = surprise > 0 ? ui::color::gain : ui::color::loss;
    ui::text(kit, who, luck.verdict(seat),
             {Font::label, std::abs(surprise) < par_surprise ? ui::color::muted : tone});

    const ui::Color color = scene::seat_color(player.color);
    draw_account(desk, row.column(0, 2, column_gap), luck.gained, seat, color);
    draw_account(desk, row.column(1, 2, column_gap), luck.lost, seat, ui::mix(color, ui::color::well, 0.45F));
}

/// The chart's legend and read-out, from the right.
void draw_balances(const Desk& desk, Rect row, const Point& point) {
    for (int at = static_cast<int>(desk.setup.seats.size()) - 1; at >= 0; --at) {
        const float balance = point.luck[seat_at(at)];
        const Wording& wording = desk.story.wording;
        Rect cell = row.cut_right(84);
        scene::draw_symbol(desk.kit, cell.cut_left(14, 4).centre(), 6, desk.setup[seat_at(at)]);
        ui::text(desk.kit, cell,
                 std::abs(balance) < 9999 ? balance_text(wording, balance)
                                          : (balance > 0 ? "+" : "") + short_text(wording, balance),
                 {Font::label});
    }
}

std::optional<int> run_course(const Desk& desk, Rect room) {
    const Story& story = desk.story;
    float least = 0;
    float most = 0;
    for (const Point& point : story.points) {
        least = std::min(least, std::ranges::min(point.luck.values));
        most = std::max(most, std::ranges::max(point.luck.values));
    }
    const Chart::Series luck = [&](int point, Seat seat) { return story.points[point].luck[seat]; };
    const Rect heading = room.cut_top(28);
    const Rect rounds = room.cut_bottom(22);
    const Chart chart(desk, room, Scale::around(least, most, 6));
    chart.draw_grid([&](float value) { return short_text(story.wording, value); });
    chart.draw_lines(luck);

    const ui::Touch touch =
        ui::touch(desk.kit, "review.luck", chart.plot().inset(-6), "See this point in the replay");
    if (touch.focused) ui::scrub(desk.kit, 50);
    const std::optional<int> point =
        touch.hovered || touch.clicked ? std::optional(chart.pointed_at()) : std::nullopt;
    if (point) chart.draw_cursor(*point, luck);
    chart.draw_rounds(rounds, point, story.points[point.value_or(0)].round);
    draw_heading(desk.kit, heading, "Ahead of the odds");
    draw_balances(desk, heading, story.points[point.value_or(story.points.size() - 1)]);
    return touch.clicked ? std::optional(story.points[*point].step) : std::nullopt;
}

std::optional<int> run_page(const Desk& desk, Rect room) {
    ui::Kit& kit = desk.kit;
    const Wording& wording = desk.story.wording;
    Rect titles = room.cut_top(20, 4).inset(12, 0);
    Rect key = titles.cut_left(name_width, column_gap);
    draw_tick(kit, key.cut_left(6, 6).centre());
    ui::text(kit, key, "What the odds promised", {Font::caption, ui::color::muted});
    ui::text(kit, titles.column(0, 2, column_gap), wording.gained, {Font::label});
    ui::text(kit, titles.column(1, 2, column_gap), wording.lost, {Font::label});
    for (const Seat seat : desk.setup.everyone()) draw_seat(desk, room.cut_top(64, 5), seat);

    room.cut_top(6);
    ui::text(kit, room.cut_bottom(20, 8), wording.luck, {Font::caption, ui::color::muted});
    return run_course(desk, room);
}

}  // namespace

std::optional<int> run_luck(const Desk& desk, Rect room) {
    constexpr float least_height = 520;
    const float width = room.width;
    std::optional<int> step;
    // The scroll bar runs in the margin, and the chart reaches into it.
    ui::scroll(desk.kit, "review.luck.page", room.inset(-18, 0), std::max(room.height, least_height), false,
               [&](Rect page) { step = run_page(desk, {room.x, page.y, width, page.height}); });
    return step;
}

}  // namespace parlor::review

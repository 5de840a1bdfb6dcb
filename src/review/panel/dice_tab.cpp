// The tab that compares the throws with those of fair dice.

#include <algorithm>
#include <cmath>

#include "review/panel/chart.hpp"
#include "review/panel/figures.hpp"
#include "ui/widgets.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;

constexpr ui::Icon info_icon{"\uf05a"};

struct Bar {
    int seen = 0;
    double expected = 0;
};

void draw_verdict(ui::Kit& kit, Rect card, const DiceVerdict& verdict) {
    using Kind = DiceVerdict::Kind;
    const bool suspect = verdict.kind == Kind::unusual;
    const bool cleared = verdict.kind == Kind::ordinary;
    const ui::Color tone = suspect ? ui::color::loss : cleared ? ui::color::gain : ui::color::accent;
    ui::fill(kit, card, ui::mix(ui::color::well, tone, 0.1F), 10);
    card = card.inset(16, 10);
    const Rect disc = Rect::around(card.cut_left(44, 14).centre(), 44, 44);
    ui::fill(kit, disc, tone.faded(0.18F), 22);
    ui::text(kit, disc,
             suspect   ? ui::icon::warning
             : cleared ? ui::icon::check
                       : info_icon,
             {Font::heading, tone, ui::Align::centre});
    const float height = ui::paragraph_height(kit, verdict.explanation, card.width, Font::caption);
    card = Rect::around(card.centre(), card.width, 28 + height);
    ui::text(kit, card.cut_top(26, 2), verdict.headline, {Font::heading, tone});
    ui::paragraph(kit, card, verdict.explanation, {Font::caption});
}

constexpr ui::Color expected_color = ui::color::line;

/// Draws one entry of the legend, and cuts its room off the right of `row`.
void draw_key(ui::Kit& kit, Rect& row, const Message& text, ui::Color color) {
    ui::text(kit, row.cut_right(ui::text_width(kit, text, Font::caption) + 1, 6), text,
             {Font::caption, ui::color::muted});
    ui::fill(kit, Rect::around(row.cut_right(12, 14).centre(), 12, 12), color, 3);
}

/// `name` draws what a bar counts, under it.
void draw_bars(ui::Kit& kit, Rect room, std::span<const Bar> bars,
               const std::function<void(int, Rect)>& name) {
    double most = 1;
    for (const Bar& bar : bars) most = std::max({most, static_cast<double>(bar.seen), bar.expected});
    ui::fill(kit, room, ui::color::well, 10);
    room = room.inset(12, 8);
    const auto count = static_cast<int>(bars.size());
    for (int at = 0; at < count; ++at) {
        const Bar& bar = bars[at];
        Rect column = room.column(at, count, 0);
        if (ui::hovering(kit, column)) {
            ui::fill(kit, column, ui::color::raised.faded(0.5F), 6);
            ui::tooltip(kit, msg_n("{count} time, where fair dice average {expected}",
                                   "{count} times, where fair dice average {expected}", bar.seen,
                                   {{"expected", decimal_text(bar.expected)}}));
        }
        name(at, column.cut_bottom(24, 5));
        column.cut_top(22);
        const auto draw_bar = [&](double amount, float width, ui::Color color) {
            const float height = std::max(static_cast<float>(column.height * amount / most), 1.F);
            const Rect rect{column.centre().x - width / 2, column.bottom() - height, width, height};
            ui::fill_top(kit, rect, color, 4);
            return rect.y;
        };
        const float width = std::min(column.width - 6, 64.F);
        draw_bar(bar.expected, width, expected_color);
        const float top = draw_bar(bar.seen, width * 0.56F, ui::color::accent);
        ui::text(kit, {column.x, top - 20, column.width, 18}, number(bar.seen),
                 {Font::label, ui::color::text, ui::Align::centre});
    }
}

Message title_of_sums(const DiceCount& dice) {
    if (dice.dealt) return msg_n("Sums of {count} roll", "Sums of {count} rolls", dice.throws);
    if (dice.has_third)
        return msg_n("White sums of {count} throw", "White sums of {count} throws", dice.throws);
    return msg_n("Sums of {count} throw", "Sums of {count} throws", dice.throws);
}

}  // namespace

void run_dice(const TabContext& context, Rect room) {
    ui::Kit& kit = context.kit;
    const DiceCount& dice = context.story.dice;
    draw_verdict(kit, room.cut_top(86, 10), context.findings.dice);
    room.cut_bottom(6);

    std::vector<Bar> faces;
    for (int face = 1; face <= 6; ++face) faces.push_back({dice.faces.at(face), dice.expected_face()});
    draw_bars(kit, room.cut_bottom(room.height * 0.32F, 2), faces,
              [&](int at, Rect cell) { ui::die_face(kit, Rect::around(cell.centre(), 22, 22), at + 1); });
    draw_heading(kit, room.cut_bottom(28, 10),
                 dice.has_third ? msg("White dice") : msg_in("of dice", "Faces"),
                 msg_n("{count} double, where fair dice average {expected}",
                       "{count} doubles, where fair dice average {expected}", dice.doubles,
                       {{"expected", decimal_text(dice.expected_doubles())}}));

    Rect heading = room.cut_top(28, 2);
    draw_key(kit, heading, msg("Expected"), expected_color);
    draw_key(kit, heading, dice.dealt ? msg("Dealt") : msg("Thrown"), ui::color::accent);
    draw_heading(kit, heading, title_of_sums(dice));
    std::vector<Bar> sums;
    for (int sum = 2; sum <= 12; ++sum) sums.push_back({dice.sums.at(sum), dice.expected_sum(sum)});
    draw_bars(kit, room, sums, [&](int at, Rect cell) {
        ui::text(kit, cell, number(at + 2), {Font::strong, ui::color::muted, ui::Align::centre});
    });
}

}  // namespace parlor::review

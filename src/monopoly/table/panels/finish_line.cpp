#include <algorithm>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/standings.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

using ui::Font;
using ui::Rect;

constexpr float finish_line_height = 32;
constexpr int seconds_of_notice = 5 * 60;

/// It turns gold for the last five minutes, and red for the last one and the last round.
void draw_clock(PanelContext& context, Rect rect, int seconds) {
    ui::Kit& kit = context.kit;
    const int limit = 60 * context.game.rules.options.time_limit;
    const bool called = context.shown.time_called;
    const bool over = context.shown.winner != Seat::none;
    const bool urgent = !over && (called || seconds <= seconds_of_warning);
    const bool near = !over && seconds <= seconds_of_notice;
    const ui::Color color = urgent ? ui::color::loss : near ? ui::color::accent : ui::color::text;
    ui::panel(kit, rect, ui::mix(ui::color::panel, ui::color::loss, urgent ? 0.16F : 0));
    const Message words = !called ? scene::clock_face(seconds) : over ? msg("Time is up") : msg("Last round");
    const Message label = ui::with_icon(ui::icon::hourglass, words);
    Rect inside = rect.inset(ui::padding, narrow_gap);
    // The bar's length must not change with the digits.
    const float digits =
        ui::text_width(kit, ui::with_icon(ui::icon::hourglass, scene::clock_face(limit)), Font::strong);
    if (called) {
        ui::text(kit, inside, label, {Font::strong, color, ui::Align::centre});
    } else {
        ui::text(kit, inside.cut_left(std::min(digits + 2, inside.width), ui::gap), label,
                 {Font::strong, color});
        if (inside.width > ui::padding)
            draw_meter(kit, Rect::around(inside.centre(), inside.width, 4),
                       static_cast<float>(seconds) / static_cast<float>(limit), color);
    }
    const Message rule = called ? msg("The time is up, and the richest player wins. Each player's bar shows "
                                      "how near they are to the lead.")
                                : msg("When the time is up, the round is played out, and the richest player "
                                      "wins. The clock stops while "
                                      "the game is paused or a menu is open.");
    ui::explain(kit, rect, sentences({rule, who_leads(context.game, context.shown)}));
}

void draw_goal(PanelContext& context, Rect rect, bool roomy) {
    const Rules& rules = context.game.rules;
    const Argument goal{"goal", dollars(rules.options.net_worth_goal)};
    ui::panel(context.kit, rect);
    ui::text(context.kit, rect.inset(ui::gap, narrow_gap),
             ui::with_icon(ui::icon::trophy, roomy ? msg("First to be worth {goal}", {goal})
                                                   : dollars(rules.options.net_worth_goal)),
             {Font::label, ui::color::accent, ui::Align::centre});
    ui::explain(
        context.kit, rect,
        sentences(
            {msg("The goal is a net worth of {goal}, and each player's bar shows how near they are.", {goal}),
             who_leads(context.game, context.shown)}));
}

}  // namespace

void draw_meter(ui::Kit& kit, Rect rect, float share, ui::Color color) {
    ui::fill(kit, rect, ui::color::text.faded(0.14F), rect.height / 2);
    rect.width *= std::min(share, 1.0F);
    if (share > 0) ui::fill(kit, rect, color, rect.height / 2);
}

void draw_finish_line(PanelContext& context, Rect& column) {
    constexpr float goal_width = 112;
    // In the last round the bars measure the way to the lead, so the goal gives way.
    const bool has_goal = context.game.rules.options.net_worth_goal > 0 && !context.shown.time_called;
    if (!context.seconds_left && !has_goal) return;
    Rect row = column.cut_top(finish_line_height, ui::gap);
    if (!context.seconds_left) return draw_goal(context, row, true);
    if (has_goal) draw_goal(context, row.cut_right(goal_width, narrow_gap), false);
    draw_clock(context, row, *context.seconds_left);
}

}  // namespace parlor::monopoly

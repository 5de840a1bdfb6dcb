#include <algorithm>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/table/panels/prompt_sheet.hpp"
#include "monopoly/text/prompts.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

constexpr float group_heading_height = 26;

/// A street sells its buildings before it can be mortgaged, so one button does both.
void draw_cash_button(PanelContext& context, ui::Rect rect, Square deed) {
    const Verb loan = context.live.mortgaged.contains(deed) ? Verb::unmortgage : Verb::mortgage;
    context.property_button(
        rect, group_is_built(context.game.rules, context.live, deed) ? Verb::sell_building : loan, deed);
}

void draw_group_heading(PanelContext& context, ui::Rect row, const Message& title) {
    const float width = std::min(ui::text_width(context.kit, title, ui::Font::label), row.width);
    ui::text(context.kit, row.cut_left(width, ui::gap), title, {ui::Font::label, ui::color::accent});
    if (row.width > 0) ui::fill(context.kit, {row.x, row.centre().y, row.width, 1}, ui::color::line);
}

void add_whole_group(PanelContext& context, PromptSheet& sheet, SquareSet group) {
    sheet.row(group_heading_height, [&context, first = group.front()](ui::Rect row) {
        if (group_is_built(context.game.rules, context.live, first))
            context.property_button(row.cut_right(row.width / 2, ui::gap), Verb::sell_all, first,
                                    ui::Tone::quiet);
        draw_group_heading(context, row, context.game.group_name(first));
    });
    sheet.deeds_with_buttons(group, 2, [&context](ui::Rect rect, Square street) {
        context.property_button(rect.cut_top(ui::small_height, narrow_gap), Verb::build, street);
        draw_cash_button(context, rect, street);
    });
}

}  // namespace

void draw_manager(PanelContext& context, ui::Rect& column) {
    const Seat seat = pending(context.live).seat;
    const Board& board = context.game.rules.board;
    context.highlighted |= deeds_open_to(context.game.rules, context.live, Verb::build);
    PromptSheet sheet(context, column.width);
    sheet.header(seat, msg("{amount} in cash", {{"amount", dollars(context.live.players[seat].cash)}}));

    // Whole groups come first, since they are where the decisions are.
    SquareSet rest = context.live.players[seat].deeds;
    for (const SquareSet group : board.groups) {
        if (!(rest & board.streets).includes(group)) continue;
        add_whole_group(context, sheet, group);
        rest = rest - group;
    }
    if (!rest.empty()) {
        sheet.row(group_heading_height, [&context](ui::Rect row) {
            draw_group_heading(context, row, msg("Own a whole group to build"));
        });
        sheet.deeds_with_buttons(
            rest, 1, [&context](ui::Rect rect, Square deed) { draw_cash_button(context, rect, deed); });
    }

    if (const Message goal = raising_goal(context.game.rules, context.live); !goal.empty()) {
        sheet.second_row([&context, goal](ui::Rect rect) {
            ui::text_in_one_or_two_lines(context.kit, rect, goal,
                                         {ui::Font::label, ui::color::accent, ui::Align::centre});
        });
    }
    sheet.main_row([&context](ui::Rect rect) {
        if (ui::button(context.kit, "manager.close", rect, msg("Done"),
                       {.tone = ui::Tone::primary, .key = ui::Key::m}) ||
            ui::take_key(context.kit, ui::Key::escape))
            context.panels.managing = false;
    });
    sheet.draw(column);
}

}  // namespace parlor::monopoly

#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/wording.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

using ui::Font;
using ui::Rect;

constexpr float heading_height = 30;
constexpr float name_height = 22;
constexpr float control_height = 30;
constexpr float row_gap = 4;

struct Holding {
    SquareSet group;
    SquareSet owned;
    bool buildable;  ///< The whole of a group of streets.

    float row_height() const { return control_height + (buildable ? name_height : 0); }
    float height() const {
        return heading_height + (row_height() + row_gap) * static_cast<float>(owned.size()) + ui::gap;
    }
};

/// Whole groups first, since they are where the decisions are.
std::vector<Holding> holdings_of(const Board& board, SquareSet deeds) {
    std::vector<Holding> holdings;
    for (const bool buildable : {true, false}) {
        for (const SquareSet group : board.groups) {
            if (!(group & deeds).empty() && (deeds & board.streets).includes(group) == buildable)
                holdings.push_back({group, group & deeds, buildable});
        }
    }
    return holdings;
}

void mortgage_button(PanelContext& context, Rect rect, Square deed) {
    if (context.live.mortgaged.contains(deed)) {
        context.button(fmt::format("unmortgage.{}", deed), rect,
                       "Lift " + dollars_text(lift_cost(context.game.rules, context.live, deed)),
                       {Verb::unmortgage, deed});
    } else {
        context.button(fmt::format("mortgage.{}", deed), rect,
                       "Mortgage +" + dollars_text(context.game.rules.board[deed].mortgage_value()),
                       {Verb::mortgage, deed});
    }
}

void draw_deed_row(PanelContext& context, Rect row, Square deed, bool buildable) {
    const bool mortgaged = context.live.mortgaged.contains(deed);
    const ui::TextStyle name{Font::label, mortgaged ? ui::color::muted : ui::color::text};
    if (ui::hovering(context.kit, row)) context.hovered = deed;
    if (!buildable) {
        mortgage_button(context, row.cut_right(124, ui::gap), deed);
        ui::text(context.kit, row, context.game.place(deed), name);
        return;
    }
    const Rect top = row.cut_top(name_height);
    ui::text(context.kit, top, context.game.place(deed), name);
    ui::text(context.kit, top,
             mortgaged
                 ? "mortgaged"
                 : fmt::format("{}, rent {}", buildings_text(context.game, context.live, deed),
                               dollars_text(rent_of(context.game.rules, context.live, deed, 0).amount())),
             {Font::caption, ui::color::muted, ui::Align::right});

    const Money price = context.game.rules.board[deed].house_price;
    const bool hotel_next = context.live.level(deed) >= context.game.rules.options.houses_per_hotel;
    mortgage_button(context, row.cut_right(112, row_gap), deed);
    context.button(fmt::format("build.{}", deed), row.cut_left(84, row_gap),
                   (hotel_next ? "Hotel " : "House ") + dollars_text(price), {Verb::build, deed});
    context.button(fmt::format("sell_building.{}", deed), row,
                   "Sell +" + dollars_text(context.game.rules.board[deed].building_refund()),
                   {Verb::sell_building, deed});
}

void draw_holding(PanelContext& context, Rect area, const Holding& holding) {
    const Square first = holding.owned.front();
    const Theme::Group& look = context.game.group(first);
    Rect heading = area.cut_top(heading_height - row_gap, row_gap);
    const ui::Color ink = ui::ink_for({look.color});
    ui::fill(context.kit, heading, {look.color}, 6);
    ui::text(context.kit, heading.inset(8, 0), look.name, {Font::label, ink});
    if (group_is_built(context.game.rules, context.live, first)) {
        Money refund = 0;
        for (const Square street : holding.group)
            refund += context.live.level(street) * context.game.rules.board[street].building_refund();
        context.button(fmt::format("sell_all.{}", first), heading.cut_right(114).inset(2),
                       "Sell all +" + dollars_text(refund), {Verb::sell_all, first});
    } else {
        const bool lacking = context.game.rules.board.streets.contains(first) && !holding.buildable;
        ui::text(context.kit, heading.inset(8, 0),
                 fmt::format("{} of {}{}", holding.owned.size(), holding.group.size(),
                             lacking ? ": own all to build" : ""),
                 {Font::caption, ink, ui::Align::right});
    }
    for (const Square deed : holding.owned)
        draw_deed_row(context, area.cut_top(holding.row_height(), row_gap), deed, holding.buildable);
}

std::string cash_line(const PanelContext& context, Money cash) {
    if (const auto* debt = context.live.waiting_for<task::Debt>())
        return fmt::format("{} of the {} that you owe", dollars_text(cash),
                           dollars_text(debt->payment.amount));
    if (const auto* buy = context.live.waiting_for<task::Buy>()) {
        return fmt::format("{} in cash; the deed is {}", dollars_text(cash),
                           dollars_text(context.game.rules.board[buy->square].price));
    }
    return dollars_text(cash) + " in cash";
}

}  // namespace

void draw_manager(PanelContext& context, Rect column) {
    const Seat seat = pending(context.live).seat;
    const Player& player = context.live.players[seat];
    const std::vector<Holding> holdings = holdings_of(context.game.rules.board, player.deeds);
    float height = 0;
    for (const Holding& holding : holdings) height += holding.height();

    ui::panel(context.kit, column);
    Rect inside = column.inset(ui::padding);
    Rect head = inside.cut_top(44, ui::gap);
    const bool closed = ui::button(context.kit, "manager.close", head.cut_right(68, ui::gap).inset(0, 4),
                                   "Done", {.tone = ui::Tone::primary, .key = ui::Key::m});
    ui::text(context.kit, head.cut_top(25),
             ui::fitted(context.kit, context.game.name(seat), 110, Font::heading).english() + "’s deeds",
             {Font::heading});
    ui::text(context.kit, head, cash_line(context, player.cash), {Font::label, ui::color::accent});

    const float width = inside.width;
    inside.width += 11;  // The scroll bar runs in the margin.
    ui::scroll(context.kit, "manager", inside, height, false, [&](Rect list) {
        list.width = width - 1;
        for (const Holding& holding : holdings)
            draw_holding(context, list.cut_top(holding.height()), holding);
    });
    if (closed || ui::take_key(context.kit, ui::Key::escape)) context.panels.managing = false;
}

}  // namespace parlor::monopoly

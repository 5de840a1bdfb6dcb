#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/table/panels.hpp"
#include "monopoly/table/wording.hpp"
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

void mortgage_button(Desk& desk, Rect rect, Square deed) {
    if (desk.live.mortgaged.contains(deed)) {
        desk.button(fmt::format("unmortgage.{}", deed), rect,
                    "Lift " + dollars_text(lift_cost(desk.cast.rules, desk.live, deed)),
                    {Verb::unmortgage, deed});
    } else {
        desk.button(fmt::format("mortgage.{}", deed), rect,
                    "Mortgage +" + dollars_text(desk.cast.rules.board[deed].mortgage_value()),
                    {Verb::mortgage, deed});
    }
}

void draw_deed_row(Desk& desk, Rect row, Square deed, bool buildable) {
    const bool mortgaged = desk.live.mortgaged.contains(deed);
    const ui::TextStyle name{Font::label, mortgaged ? ui::color::muted : ui::color::text};
    if (ui::hovering(desk.kit, row)) desk.hovered = deed;
    if (!buildable) {
        mortgage_button(desk, row.cut_right(124, ui::gap), deed);
        ui::text(desk.kit, row, desk.cast.place(deed), name);
        return;
    }
    const Rect top = row.cut_top(name_height);
    ui::text(desk.kit, top, desk.cast.place(deed), name);
    ui::text(desk.kit, top,
             mortgaged ? "mortgaged"
                       : fmt::format("{}, rent {}", buildings_text(desk.cast, desk.live, deed),
                                     dollars_text(rent_of(desk.cast.rules, desk.live, deed, 0).amount())),
             {Font::caption, ui::color::muted, ui::Align::right});

    const Money price = desk.cast.rules.board[deed].house_price;
    const bool hotel_next = desk.live.level(deed) >= desk.cast.rules.options.houses_per_hotel;
    mortgage_button(desk, row.cut_right(112, row_gap), deed);
    desk.button(fmt::format("build.{}", deed), row.cut_left(84, row_gap),
                (hotel_next ? "Hotel " : "House ") + dollars_text(price), {Verb::build, deed});
    desk.button(fmt::format("sell_building.{}", deed), row,
                "Sell +" + dollars_text(desk.cast.rules.board[deed].building_refund()),
                {Verb::sell_building, deed});
}

void draw_holding(Desk& desk, Rect area, const Holding& holding) {
    const Square first = holding.owned.front();
    const Theme::Group& look = desk.cast.group(first);
    Rect heading = area.cut_top(heading_height - row_gap, row_gap);
    const ui::Color ink = ui::ink_for({look.color});
    ui::fill(desk.kit, heading, {look.color}, 6);
    ui::text(desk.kit, heading.inset(8, 0), look.name, {Font::label, ink});
    if (group_is_built(desk.cast.rules, desk.live, first)) {
        Money refund = 0;
        for (const Square street : holding.group)
            refund += desk.live.level(street) * desk.cast.rules.board[street].building_refund();
        desk.button(fmt::format("sell_all.{}", first), heading.cut_right(114).inset(2),
                    "Sell all +" + dollars_text(refund), {Verb::sell_all, first});
    } else {
        const bool lacking = desk.cast.rules.board.streets.contains(first) && !holding.buildable;
        ui::text(desk.kit, heading.inset(8, 0),
                 fmt::format("{} of {}{}", holding.owned.size(), holding.group.size(),
                             lacking ? ": own all to build" : ""),
                 {Font::caption, ink, ui::Align::right});
    }
    for (const Square deed : holding.owned)
        draw_deed_row(desk, area.cut_top(holding.row_height(), row_gap), deed, holding.buildable);
}

std::string cash_line(const Desk& desk, Money cash) {
    if (const auto* debt = desk.live.waiting_for<task::Debt>())
        return fmt::format("{} of the {} that you owe", dollars_text(cash),
                           dollars_text(debt->payment.amount));
    if (const auto* buy = desk.live.waiting_for<task::Buy>()) {
        return fmt::format("{} in cash; the deed is {}", dollars_text(cash),
                           dollars_text(desk.cast.rules.board[buy->square].price));
    }
    return dollars_text(cash) + " in cash";
}

}  // namespace

void draw_manager(Desk& desk, Rect column) {
    const Seat seat = pending(desk.live).seat;
    const Player& player = desk.live.players[seat];
    const std::vector<Holding> holdings = holdings_of(desk.cast.rules.board, player.deeds);
    float height = 0;
    for (const Holding& holding : holdings) height += holding.height();

    ui::panel(desk.kit, column);
    Rect inside = column.inset(ui::padding);
    Rect head = inside.cut_top(44, ui::gap);
    const bool closed = ui::button(desk.kit, "manager.close", head.cut_right(68, ui::gap).inset(0, 4), "Done",
                                   {.tone = ui::Tone::primary, .key = ui::Key::m});
    ui::text(desk.kit, head.cut_top(25),
             ui::fitted(desk.kit, desk.cast.name(seat), 110, Font::heading).english() + "’s deeds",
             {Font::heading});
    ui::text(desk.kit, head, cash_line(desk, player.cash), {Font::label, ui::color::accent});

    const float width = inside.width;
    inside.width += 11;  // The scroll bar runs in the margin.
    ui::scroll(desk.kit, "manager", inside, height, false, [&](Rect list) {
        list.width = width - 1;
        for (const Holding& holding : holdings) draw_holding(desk, list.cut_top(holding.height()), holding);
    });
    if (closed || ui::take_key(desk.kit, ui::Key::escape)) desk.panels.managing = false;
}

}  // namespace parlor::monopoly

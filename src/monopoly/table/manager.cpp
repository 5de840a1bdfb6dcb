#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/table/panels.hpp"
#include "monopoly/table/wording.hpp"
#include "parlor/monopoly/figures.hpp"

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
                    "Lift " + dollars(lift_cost(desk.cast.rules, desk.live, deed)), {Verb::unmortgage, deed});
    } else {
        desk.button(fmt::format("mortgage.{}", deed), rect,
                    "Mortgage +" + dollars(desk.cast.rules.board[deed].mortgage_value()),
                    {Verb::mortgage, deed});
    }
}

void draw_deed_row(Desk& desk, Rect row, Square deed, bool buildable) {
    const bool mortgaged = desk.live.mortgaged.contains(deed);
    const ui::TextStyle name{Font::label, mortgaged ? ui::color::muted : ui::color::text};
    if (desk.kit.hovering(row)) desk.hovered = deed;
    if (!buildable) {
        mortgage_button(desk, row.cut_right(124, ui::gap), deed);
        desk.kit.text(row, desk.cast.place(deed), name);
        return;
    }
    const Rect top = row.cut_top(name_height);
    desk.kit.text(top, desk.cast.place(deed), name);
    desk.kit.text(top,
                  mortgaged ? "mortgaged"
                            : fmt::format("{}, rent {}", buildings_text(desk.cast, desk.live, deed),
                                          dollars(rent_of(desk.cast.rules, desk.live, deed, 0).amount())),
                  {Font::caption, ui::color::muted, ui::Align::right});

    const Money price = desk.cast.rules.board[deed].house_price;
    const bool hotel_next = desk.live.level(deed) >= desk.cast.rules.options.houses_per_hotel;
    mortgage_button(desk, row.cut_right(112, row_gap), deed);
    desk.button(fmt::format("build.{}", deed), row.cut_left(84, row_gap),
                (hotel_next ? "Hotel " : "House ") + dollars(price), {Verb::build, deed});
    desk.button(fmt::format("sell_building.{}", deed), row,
                "Sell +" + dollars(desk.cast.rules.board[deed].building_refund()),
                {Verb::sell_building, deed});
}

void draw_holding(Desk& desk, Rect area, const Holding& holding) {
    const Square first = holding.owned.front();
    const Theme::Group& look = desk.cast.group(first);
    Rect heading = area.cut_top(heading_height - row_gap, row_gap);
    const ui::Color ink = ui::ink_for({look.color});
    desk.kit.fill(heading, {look.color}, 6);
    desk.kit.text(heading.inset(8, 0), look.name, {Font::label, ink});
    if (group_is_built(desk.cast.rules, desk.live, first)) {
        Money refund = 0;
        for (const Square street : holding.group)
            refund += desk.live.level(street) * desk.cast.rules.board[street].building_refund();
        desk.button(fmt::format("sell_all.{}", first), heading.cut_right(114).inset(2),
                    "Sell all +" + dollars(refund), {Verb::sell_all, first});
    } else {
        const bool lacking = desk.cast.rules.board.streets.contains(first) && !holding.buildable;
        desk.kit.text(heading.inset(8, 0),
                      fmt::format("{} of {}{}", holding.owned.size(), holding.group.size(),
                                  lacking ? ": own all to build" : ""),
                      {Font::caption, ink, ui::Align::right});
    }
    for (const Square deed : holding.owned)
        draw_deed_row(desk, area.cut_top(holding.row_height(), row_gap), deed, holding.buildable);
}

std::string cash_line(const Desk& desk, Money cash) {
    if (const auto* debt = desk.live.waiting_for<task::Debt>())
        return fmt::format("{} of the {} that you owe", dollars(cash), dollars(debt->payment.amount));
    if (const auto* buy = desk.live.waiting_for<task::Buy>()) {
        return fmt::format("{} in cash; the deed is {}", dollars(cash),
                           dollars(desk.cast.rules.board[buy->square].price));
    }
    return dollars(cash) + " in cash";
}

}  // namespace

void draw_manager(Desk& desk, Rect column) {
    const Seat seat = pending(desk.live).seat;
    const Player& player = desk.live.players[seat];
    const std::vector<Holding> holdings = holdings_of(desk.cast.rules.board, player.deeds);
    float height = 0;
    for (const Holding& holding : holdings) height += holding.height();

    desk.kit.panel(column);
    Rect inside = column.inset(ui::padding);
    Rect head = inside.cut_top(44, ui::gap);
    const bool closed = ui::button(desk.kit, "manager.close", head.cut_right(68, ui::gap).inset(0, 4), "Done",
                                   {.tone = ui::Tone::primary, .key = ui::Key::m});
    desk.kit.text(head.cut_top(25), desk.kit.fitted(desk.cast.name(seat), 110, Font::heading) + "’s deeds",
                  {Font::heading});
    desk.kit.text(head, cash_line(desk, player.cash), {Font::label, ui::color::accent});

    const float width = inside.width;
    inside.width += 11;  // The scroll bar runs in the margin.
    desk.kit.scroll("manager", inside, height, false, [&](Rect list) {
        list.width = width - 1;
        for (const Holding& holding : holdings) draw_holding(desk, list.cut_top(holding.height()), holding);
    });
    if (closed || desk.kit.take_key(ui::Key::escape)) desk.panels.managing = false;
}

}  // namespace parlor::monopoly

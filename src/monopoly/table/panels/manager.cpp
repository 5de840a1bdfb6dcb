#include <fmt/core.h>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/items.hpp"
#include "monopoly/text/prompts.hpp"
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

struct Holding {
    SquareSet group;
    SquareSet owned;
    bool buildable;  ///< The player owns the whole group, and it is a group of streets.

    float row_height() const { return control_height + (buildable ? name_height : 0); }
    float height() const {
        return heading_height + (row_height() + narrow_gap) * static_cast<float>(owned.size()) + ui::gap;
    }
};

/// Whole groups come first, since they are where the decisions are.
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
        context.button(
            fmt::format("unmortgage.{}", deed), rect,
            msg("Lift {cost}", {{"cost", dollars(lift_cost(context.game.rules, context.live, deed))}}),
            {Verb::unmortgage, deed});
    } else {
        context.button(
            fmt::format("mortgage.{}", deed), rect,
            msg("Mortgage +{loan}", {{"loan", dollars(context.game.rules.board[deed].mortgage_value())}}),
            {Verb::mortgage, deed});
    }
}

Message street_status(const PanelContext& context, Square street) {
    if (context.live.mortgaged.contains(street)) return msg_in("status of a street", "mortgaged");
    const Argument rent{"rent", dollars(rent_of(context.game.rules, context.live, street, 0).amount())};
    const int level = context.live.level(street);
    if (level == 0) return msg("rent {rent}", {rent});
    const bool hotel = level == context.game.rules.options.hotel_level();
    return msg("{buildings}, rent {rent}",
               {{"buildings", hotel ? counted_hotels(1) : counted_houses(level)}, rent});
}

void draw_deed_row(PanelContext& context, Rect row, Square deed, bool buildable) {
    const bool mortgaged = context.live.mortgaged.contains(deed);
    const ui::TextStyle name{Font::label, mortgaged ? ui::color::muted : ui::color::text};
    if (ui::hovering(context.kit, row)) context.hovered = deed;
    if (!buildable) {
        mortgage_button(context, row.cut_right(124, ui::gap), deed);
        ui::text(context.kit, row, context.game.square_name(deed), name);
        return;
    }
    Rect top = row.cut_top(name_height);
    const Message status = street_status(context, deed);
    const float status_width =
        std::min(ui::text_width(context.kit, status, Font::caption), top.width * 0.55F);
    ui::text(context.kit, top.cut_right(status_width, narrow_gap), status,
             {Font::caption, ui::color::muted, ui::Align::right});
    ui::text(context.kit, top, context.game.square_name(deed), name);

    const Argument price{"price", dollars(context.game.rules.board[deed].house_price)};
    const bool hotel_next = context.live.level(deed) >= context.game.rules.options.houses_per_hotel;
    mortgage_button(context, row.cut_right(112, narrow_gap), deed);
    context.button(fmt::format("build.{}", deed), row.cut_left(84, narrow_gap),
                   hotel_next ? msg("Hotel {price}", {price}) : msg("House {price}", {price}),
                   {Verb::build, deed});
    context.button(
        fmt::format("sell_building.{}", deed), row,
        msg("Sell +{refund}", {{"refund", dollars(context.game.rules.board[deed].building_refund())}}),
        {Verb::sell_building, deed});
}

void draw_holding(PanelContext& context, Rect area, const Holding& holding) {
    const Square first = holding.owned.front();
    const Theme::Group& look = context.game.group(first);
    Rect heading = area.cut_top(heading_height - narrow_gap, narrow_gap);
    const ui::Color ink = ui::ink_for({look.color});
    ui::fill(context.kit, heading, {look.color}, 6);
    if (group_is_built(context.game.rules, context.live, first)) {
        Money refund = 0;
        for (const Square street : holding.group)
            refund += context.live.level(street) * context.game.rules.board[street].building_refund();
        context.button(fmt::format("sell_all.{}", first), heading.cut_right(114).inset(2),
                       msg("Sell all +{refund}", {{"refund", dollars(refund)}}), {Verb::sell_all, first});
    } else {
        const bool lacking = context.game.rules.board.streets.contains(first) && !holding.buildable;
        const Arguments share{{"owned", holding.owned.size()}, {"total", holding.group.size()}};
        const Message note =
            lacking ? msg("{owned} of {total}: own all to build", share) : msg("{owned} of {total}", share);
        const float note_width =
            std::min(ui::text_width(context.kit, note, Font::caption), heading.width * 0.55F);
        ui::text(context.kit, heading.cut_right(note_width + ui::gap).cut_left(note_width), note,
                 {Font::caption, ink, ui::Align::right});
    }
    ui::text(context.kit, heading.inset(ui::gap, 0), context.game.group_name(first), {Font::label, ink});
    for (const Square deed : holding.owned)
        draw_deed_row(context, area.cut_top(holding.row_height(), narrow_gap), deed, holding.buildable);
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
                                   msg("Done"), {.tone = ui::Tone::primary, .key = ui::Key::m});
    ui::text(context.kit, head.cut_top(25),
             msg("{player}’s deeds",
                 {{"player", ui::fitted(context.kit, context.game.name(seat), 110, Font::heading)}}),
             {Font::heading});
    ui::text(context.kit, head, cash_status(context.game.rules, context.live),
             {Font::label, ui::color::accent});

    const float width = inside.width;
    inside.width += scroll_bar_width - 1;  // The scroll bar runs in the margin.
    ui::scroll(context.kit, "manager", inside, height, false, [&](Rect list) {
        list.width = width - 1;
        for (const Holding& holding : holdings)
            draw_holding(context, list.cut_top(holding.height()), holding);
    });
    if (closed || ui::take_key(context.kit, ui::Key::escape)) context.panels.managing = false;
}

}  // namespace parlor::monopoly

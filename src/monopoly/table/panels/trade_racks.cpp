// What either side could put into a trade.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;

constexpr float rack_heading_height = 32;
constexpr float rack_cash_height = 28;
constexpr float least_rack_card_width = 56;
constexpr float rack_scroll_bar_width = 12;
/// A card that is on the table leaves its ghost in the rack.
constexpr float ghost_opacity = 0.14F;

/// One side of the draft.
struct Rack {
    std::string id;
    Seat seat;
    Bundle& side;
    Bundle& other;
};

Rect lifted_by(Rect card, const ui::Touch& touch) {
    card.y -= 2 * touch.warmth;
    return card;
}

void mark_as_offered(ui::Kit& kit, Rect card) {
    constexpr float mark_size = 24;
    const Rect mark = Rect::around(card.centre(), mark_size, mark_size);
    ui::outline(kit, card, ui::color::accent, narrow_gap);
    ui::fill(kit, mark, ui::color::accent, mark_size);
    ui::text(kit, mark, ui::icon::check, {ui::Font::label, ui::color::ink, ui::Align::centre});
}

void draw_racked_deed(PanelContext& context, Rect card, Square deed, const Bundle& side) {
    const bool built = group_is_built(context.game.rules, context.live, deed);
    const ui::Touch touch =
        ui::touch(context.kit, fmt::format("trade.deed.{}", deed), card, context.game.square_name(deed),
                  built ? disabled::group_is_built : Phrase{});
    if (touch.hovered) context.hovered = {deed, card.centre()};
    if (side.deeds.contains(deed)) {
        context.cards.deed(context.kit, card, context.live, deed, ghost_opacity);
        mark_as_offered(context.kit, card);
    } else {
        glide_card(context.kit, deed, card, 0);
        context.cards.deed(context.kit, lifted_by(card, touch), context.live, deed, built ? 0.45F : 1);
    }
    if (touch.clicked) pick_for_trade(context, deed);
}

void draw_racked_jail_card(PanelContext& context, Rect card, const Rack& rack, int which) {
    const ui::Touch touch =
        ui::touch(context.kit, fmt::format("{}.jail_card.{}", rack.id, which), card, msg("Get out of jail"));
    const bool offered = which < rack.side.jail_cards;
    context.cards.jail_card(context.kit, lifted_by(card, touch), offered ? ghost_opacity : 1);
    if (offered) mark_as_offered(context.kit, card);
    if (touch.clicked) rack.side.jail_cards += offered ? -1 : 1;
}

void draw_rack_cash(PanelContext& context, Rect row, const Rack& rack) {
    constexpr Money large_step = 100;
    constexpr float large_step_width = 42;
    const Money cash = context.live.players[rack.seat].cash;
    Money& sum = rack.side.cash;
    const Rect more = row.cut_right(large_step_width, narrow_gap);
    bool changed = ui::amount_field(context.kit, rack.id + ".cash", row, sum, {0, cash, cash_step});
    if (ui::button(context.kit, fmt::format("{}.cash+{}", rack.id, large_step), more,
                   verbatim(fmt::format("+{}", large_step)),
                   {.refusal = sum >= cash ? disabled::all_the_cash : Phrase{}})) {
        sum = std::min(sum + large_step, cash);
        changed = true;
    }
    // Only one side may give cash, so putting some on this side takes it off the other.
    if (changed && sum > 0) rack.other.cash = 0;
}

void draw_rack_owner(PanelContext& context, Rect heading, Seat seat) {
    scene::draw_avatar(context.kit, context.assets, heading.cut_left(heading.height, ui::gap),
                       context.game.seating[seat]);
    ui::text(context.kit, heading, context.game.name(seat), {ui::Font::strong});
}

void draw_partners(PanelContext& context, Rect heading, Offer& draft) {
    constexpr int most_roomy_players = 4;
    ui::Kit& kit = context.kit;
    // Five faces stand closer, to leave room for the name.
    const bool roomy = players_left(context.live) <= most_roomy_players;
    const float size = roomy ? heading.height : heading.height - narrow_gap;
    for (const Seat seat : context.game.seating.everyone()) {
        if (seat == draft.from || !context.live.playing(seat)) continue;
        const Rect face = Rect::around(heading.cut_left(size, roomy ? ui::gap : 6).centre(), size, size);
        const ui::Touch touch =
            ui::touch(kit, fmt::format("trade.with.{}", index(seat)), face, context.game.name(seat));
        if (touch.hovered)
            ui::tooltip(kit, msg("Trade with {player}", {{"player", context.game.name(seat)}}));
        if (touch.clicked && seat != draft.to) {
            ui::drop_typed_numbers(kit);
            draft = {draft.from, seat, draft.give};
        }
        if (seat == draft.to) ui::fill(kit, face.inset(-3), ui::color::text, face.width);
        scene::draw_avatar(kit, context.assets, face, context.game.seating[seat],
                           seat == draft.to ? 1 : 0.55F + 0.45F * touch.warmth);
    }
    ui::text(kit, heading, context.game.name(draft.to),
             {ui::Font::strong, ui::color::text, ui::Align::right});
}

/// Returns the room for the heading.
Rect draw_rack(PanelContext& context, Rect& column, const Rack& rack) {
    std::vector<Square> deeds = by_group(context.game.rules.board, context.live.players[rack.seat].deeds);
    std::ranges::stable_partition(
        deeds, [&](Square deed) { return !group_is_built(context.game.rules, context.live, deed); });
    const auto deed_count = static_cast<int>(deeds.size());
    const int count = deed_count + context.live.jail_cards(rack.seat);
    const float width = column.width - 2 * ui::gap - narrow_gap;
    const int columns =
        std::max(static_cast<int>((width + narrow_gap) / (least_rack_card_width + narrow_gap)), 1);
    const float row_height =
        Rect{0, 0, width, 0}.column(0, columns, narrow_gap).width * small_card_shape + narrow_gap;
    const int rows = (count + columns - 1) / columns;
    const float cards_height = row_height * static_cast<float>(rows);
    const float fixed_height =
        rack_heading_height + rack_cash_height + 3 * ui::gap + (count > 0 ? narrow_gap : 0);

    // It hangs from the top, so that its controls stay put as the partner and the action card change.
    const Rect frame = column.cut_top(std::min(fixed_height + cards_height, column.height), ui::gap);
    ui::panel(context.kit, frame);
    Rect inside = frame.inset(ui::gap);
    const Rect heading = inside.cut_top(rack_heading_height, ui::gap);
    const Rect cash = inside.cut_top(rack_cash_height, narrow_gap);
    if (count > 0) {
        inside.width = width + rack_scroll_bar_width;  // The scroll bar runs in the margin.
        ui::scroll(context.kit, rack.id + ".cards", inside, std::floor(cards_height), false, [&](Rect list) {
            list = {list.x + narrow_gap / 2, list.y, width - narrow_gap / 2, list.height};
            Rect row;
            for (int at = 0; at < count; ++at) {
                if (at % columns == 0) row = list.cut_top(row_height).cut_bottom(row_height - narrow_gap);
                const Rect card = row.column(at % columns, columns, narrow_gap);
                if (at < deed_count) {
                    draw_racked_deed(context, card, deeds.at(at), rack.side);
                } else {
                    draw_racked_jail_card(context, card, rack, at - deed_count);
                }
            }
        });
    }
    draw_rack_cash(context, cash, rack);
    return heading;
}

}  // namespace

void pick_for_trade(PanelContext& context, Square deed) {
    Offer& draft = *context.panels.draft;
    const Seat owner = context.live.owner(deed);
    const bool elsewhere = owner != draft.from && owner != draft.to;
    if (owner == Seat::none || group_is_built(context.game.rules, context.live, deed) ||
        (elsewhere && context.live.waiting_for<task::Trade>() != nullptr))
        return;
    if (elsewhere) {
        ui::drop_typed_numbers(context.kit);
        draft = {draft.from, owner, draft.give};
    }
    SquareSet& side = (owner == draft.from ? draft.give : draft.get).deeds;
    side = side.contains(deed) ? side - SquareSet{deed} : side | SquareSet{deed};
}

void draw_trade_racks(PanelContext& context, Rect& own_column, Rect& rival_column) {
    PARLOR_ASSERT(context.panels.draft.has_value());
    Offer& draft = *context.panels.draft;
    const Rect heading = draw_rack(context, rival_column, {"get", draft.to, draft.get, draft.give});
    if (context.live.waiting_for<task::Trade>() == nullptr) {
        draw_partners(context, heading, draft);
    } else {
        draw_rack_owner(context, heading, draft.to);
    }
    draw_rack_owner(context, draw_rack(context, own_column, {"give", draft.from, draft.give, draft.get}),
                    draft.from);
}

}  // namespace parlor::monopoly

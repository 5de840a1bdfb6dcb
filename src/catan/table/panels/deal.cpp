// The felt on which a trade is laid out, alike for a draft, an offer and a counter.
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/words.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr ui::Color felt{0x16423E};
constexpr float felt_margin = 6;
constexpr float arrows_width = 24;
constexpr float least_felt_height = 76;
constexpr float felt_height = 112;
constexpr float small_felt_height = 52;
constexpr float refuser_size = 26;

struct DealSide {
    const char* id;
    Cards Terms::* cards;
    OpenSide open;
};

constexpr DealSide giving{"give", &Terms::give, OpenSide::give};
constexpr DealSide getting{"get", &Terms::get, OpenSide::get};

/// Returns whether a click takes one of the spread's cards back.
bool is_taken_back(ui::Kit& kit, const std::string& id, Spread& spread, const Message& name) {
    const ui::Touch touch = ui::touch(kit, id + ".less", spread.slot, name);
    if (touch.hovered) ui::tooltip(kit, msg("Take one back"));
    spread.first.y += 3 * touch.warmth;
    return touch.clicked;
}

void draw_side(PanelContext& context, Rect room, const Deal& deal, const DealSide& side, Deal* editable) {
    ui::Kit& kit = context.kit;
    const Cards& cards = deal.terms.*side.cards;
    const bool open = deal.open == side.open;
    const std::vector<Resource> kinds = kinds_in(cards);
    std::vector<int> counts;
    counts.reserve(kinds.size() + 1);
    for (const Resource kind : kinds) counts.push_back(cards[kind]);
    if (open) counts.push_back(1);
    if (counts.empty()) return ui::outline(kit, card_in(room), color::paper.faded(0.2F), 4, 2);
    if (editable == nullptr) ui::explain(kit, room, describe(cards, open));

    std::vector<Spread> spreads = lay_out(room, counts, Align::centre);
    for (std::size_t at = 0; at < kinds.size(); ++at) {
        const Resource kind = kinds[at];
        if (editable != nullptr &&
            is_taken_back(kit, resource_id(side.id, kind), spreads[at], resource_label(kind)))
            --(editable->terms.*side.cards)[kind];
        draw_spread(kit, spreads[at], context.pictures.cards[kind], counts[at]);
    }
    if (!open) return;
    if (editable != nullptr &&
        is_taken_back(kit, std::string(side.id) + ".any", spreads.back(), msg("Any card")))
        editable->open = OpenSide::none;
    draw_any_card(context, spreads.back().first);
}

void draw_sides(PanelContext& context, Rect room, const Deal& deal, Deal* editable) {
    const float half = (room.width - arrows_width) / 2;
    draw_side(context, room.cut_left(half), deal, giving, editable);
    draw_side(context, room.cut_right(half), deal, getting, editable);
    ui::text(context.kit, room, ui::icon::exchange, {Font::label, color::accent, Align::centre});
}

/// Empty unless the seat's hand is in sight.
Outlook outlook_for(const PanelContext& context, Seat seat, const Terms& terms) {
    if (seat == Seat::none || !context.hands[seat] || terms.get.empty()) return {};
    return outlook_of_trade(context.game, context.shown, seat, context.hands[seat]->cards, terms);
}

float height_of(const PanelContext& context, const Outlook& outlook) {
    if (outlook.text.empty()) return 0;
    const bool fits =
        ui::text_width(context.kit, outlook.text, Font::label) <= context.row_width - 2 * felt_margin;
    return (fits ? 1 : 2) * caption_height + 2;
}

void draw_outlook(ui::Kit& kit, Rect rect, const Outlook& outlook) {
    ui::text_in_one_or_two_lines(
        kit, rect, outlook.text,
        {Font::label, outlook.pays_for_more ? color::gain : color::text.faded(0.7F), Align::centre});
}

}  // namespace

void put_in(PanelContext& context, Deal& deal, Cards Terms::* side, Resource resource, int count) {
    (deal.terms.*side)[resource] += static_cast<std::int16_t>(count);
    (side == &Terms::give ? deal.terms.get : deal.terms.give)[resource] = 0;
    context.stage.play("card");
}

void add_deal(PanelContext& context, scene::Sheet& sheet, const Deal& deal, Seat seat, bool addressed,
              Deal* editable) {
    const Outlook outlook = outlook_for(context, addressed ? seat : Seat::none, deal.terms);
    const float outlook_height = height_of(context, outlook);
    sheet.elastic_row(least_felt_height + outlook_height, felt_height + outlook_height,
                      [=, &context](Rect rect) {
                          ui::Kit& kit = context.kit;
                          ui::fill(kit, rect, felt, tile_radius);
                          ui::outline(kit, rect, color::accent.faded(0.45F), tile_radius);
                          rect = rect.inset(felt_margin);
                          if (outlook_height > 0) draw_outlook(kit, rect.cut_bottom(outlook_height), outlook);
                          const Rect labels = rect.cut_top(caption_height, felt_margin);
                          ui::text(kit, labels.column(0, 2, arrows_width),
                                   addressed ? msg("You give") : msg_in("trade", "Gives"),
                                   {Font::label, color::paper, Align::centre});
                          ui::text(kit, labels.column(1, 2, arrows_width),
                                   addressed ? msg("You get") : msg_in("trade", "Wants"),
                                   {Font::label, color::paper, Align::centre});
                          draw_sides(context, rect.inset(2), deal, editable);
                      });
}

void add_small_deal(PanelContext& context, scene::Sheet& sheet, const Terms& terms, Seat seat) {
    const Outlook outlook = outlook_for(context, seat, terms);
    const float outlook_height = outlook.pays_for_more ? height_of(context, outlook) : 0;
    sheet.row(small_felt_height + outlook_height, [=, &context](Rect rect) {
        ui::fill(context.kit, rect, felt, ui::gap);
        rect = rect.inset(felt_margin);
        if (outlook_height > 0) draw_outlook(context.kit, rect.cut_bottom(outlook_height), outlook);
        draw_sides(context, rect, {terms}, nullptr);
    });
}

void add_refusers(PanelContext& context, scene::Sheet& sheet,
                  const PerSeat<std::optional<Reason>>& refusers) {
    SeatSet told;
    for (const Seat first : context.shown.everyone()) {
        if (!refusers[first] || told.contains(first)) continue;
        const Message reason = refusers[first]->message();
        SeatSet alike;
        for (const Seat seat : context.shown.everyone()) {
            if (refusers[seat] && refusers[seat]->message() == reason) alike.insert(seat);
        }
        told = told | alike;
        const Message words = reason.empty() ? msg("No deal") : reason;
        const float faces_width = static_cast<float>(alike.size()) * (refuser_size - ui::gap) + 2 * ui::gap;
        const float height =
            ui::paragraph_height(context.kit, words, context.row_width - faces_width, Font::caption);
        sheet.row(std::max(height, 2 * caption_height + 2), [&context, alike, words, height](Rect rect) {
            for (const Seat seat : alike) {
                scene::draw_avatar(
                    context.kit, context.stage.assets(),
                    Rect::around(rect.cut_left(refuser_size - ui::gap).centre() + glm::vec2{4, 0},
                                 refuser_size, refuser_size),
                    context.game.seating[seat]);
            }
            rect.cut_left(2 * ui::gap);
            ui::paragraph(context.kit, rect.inset(0, (rect.height - height) / 2), words,
                          {Font::caption, color::loss});
        });
    }
}

}  // namespace parlor::catan

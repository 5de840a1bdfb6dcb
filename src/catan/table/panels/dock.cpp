// The strip under the island that holds the hand of the person at the screen.
#include <fmt/core.h>

#include <utility>

#include "catan/rules/names.hpp"
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "scene/seat_look.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float dock_margin = 10;
constexpr float widest_card = 53;
constexpr float card_gap = 5;
constexpr float between_kinds = 14;

bool is_narrow(Rect dock) {
    return dock.width < 520;
}

Rect owner_place(Rect dock) {
    const float size = is_narrow(dock) ? 60 : 76;
    return Rect::around({dock.x + dock_margin + size / 2, dock.centre().y}, size, size);
}

/// The resources come first, and then the development cards. There is always room for two kinds of those.
Rect card_slot(Rect dock, int at) {
    const float first = owner_place(dock).right() + ui::gap;
    const float room = dock.right() - dock_margin - first - between_kinds + card_gap;
    const float pitch = std::min(widest_card + card_gap, room / (kind_count + 2));
    const float left = first + pitch * static_cast<float>(at) + (at >= kind_count ? between_kinds : 0);
    const float width = pitch - card_gap;
    return Rect::around({left + width / 2, dock.centre().y}, width, width * card_aspect);
}

/// The cards are smaller, and in two rows, if one row cannot hold them.
Rect development_slot(Rect dock, int at, int kinds) {
    if (card_slot(dock, kind_count + kinds - 1).right() <= dock.right() - dock_margin + 1)
        return card_slot(dock, kind_count + at);
    const float left = card_slot(dock, kind_count).x - 4;
    const int columns = (kinds + 1) / 2;
    const float height = dock.height / 2 - dock_margin;
    const Rect row{left, dock.y + 4 + (at < columns ? 0 : height + 7), dock.right() - left - 4, height};
    const Rect cell = row.column(at % columns, columns, 2);
    return Rect::around(cell.centre(), height / card_aspect, height);
}

Rect lifted(Rect card, float warmth) {
    card.y -= 5 * warmth;
    return card;
}

void draw_resource(PanelContext& context, Rect card, Resource resource, int count) {
    PendingInput& input = context.panels.input;
    const bool discarding = context.asks(Prompt::discard) && input.picked[resource] < count &&
                            input.picked.size() < discard_due(context.game.rules.options,
                                                              context.shown.players[context.asked].hand_size);
    const bool trading =
        context.asks(Prompt::main) && (input.trading ? context.panels.draft.give[resource] : 0) < count;
    ui::Touch touch;

    if (discarding || trading) {
        touch = ui::touch(context.kit, resource_id("hand", resource), card, resource_label(resource));
        if (touch.hovered)
            ui::tooltip(context.kit, discarding ? tooltip::card_to_discard(count, resource)
                                                : tooltip::card_to_trade(count, resource));
    } else {
        ui::explain(context.kit, card, count_of(count, resource));
    }
    card = lifted(card, touch.warmth);
    ui::picture(context.kit, card, context.pictures.cards[resource], count > 0 ? 1 : 0.16F);
    if (count > 0) draw_badge(context.kit, {card.centre().x, card.bottom() - 6}, count);
    if (!touch.clicked) return;
    if (discarding) {
        ++input.picked[resource];
        return;
    }
    if (!input.trading) {
        context.panels.draft = {};
        input = {.trading = true};
    }
    ++context.panels.draft.give[resource];
    context.panels.draft.get[resource] = 0;
}

void draw_developments(PanelContext& context, Rect dock, const Hand& hand) {
    const Theme& theme = context.game.theme;
    const auto kinds = static_cast<int>(
        std::ranges::count_if(developments, [&](Development card) { return hand.developments[card] > 0; }));
    int at = 0;
    for (const Development card : developments) {
        if (hand.developments[card] == 0) continue;
        const Rect place = development_slot(dock, at++, kinds);
        const ui::Touch touch =
            ui::touch(context.kit, fmt::format("hand.{}", name_in(development_names, card)), place,
                      card_name(theme, card));
        if (touch.hovered && context.panels.input.reading != card)
            ui::tooltip(context.kit, tooltip::development_card(context.game, card));
        if (touch.clicked) context.panels.input = {.reading = card};
        // The keys go on from the card's own panel.
        if (touch.clicked && touch.focused) ui::change_meaning(context.kit);
        const Rect rect = lifted(place, context.panels.input.reading == card ? 1 : touch.warmth);
        ui::picture(context.kit, rect, context.pictures.development_cards[card]);
        // A badge would hide most of a small card.
        if (hand.developments[card] > 1 || place.width >= card_slot(dock, 0).width)
            draw_badge(context.kit, {rect.centre().x, rect.bottom() - 6}, hand.developments[card]);
    }
    Rect room = dock.inset(dock_margin, 0);
    room.cut_left(card_slot(dock, kind_count).x - room.x);
    const Message none = msg("No {deck} cards", {{"deck", deck_name(theme)}});
    if (kinds == 0 && ui::text_width(context.kit, none, Font::caption) <= room.width)
        ui::text(context.kit, room, none, {Font::caption, color::muted.faded(0.6F), ui::Align::centre});
}

void draw_face_down(PanelContext& context, Rect area) {
    const Message text = notice::face_down;
    const float width = area.width - dock_margin;
    ui::paragraph(
        context.kit,
        Rect::around(area.centre(), width, ui::paragraph_height(context.kit, text, width, Font::body)), text,
        {Font::body, color::muted, ui::Align::centre});
}

void draw_hand(PanelContext& context, Rect dock, const Hand& hand) {
    for (const Resource resource : resources)
        draw_resource(context, card_slot(dock, position_of(resource)), resource, hand.cards[resource]);
    ui::fill(context.kit, {card_slot(dock, kind_count).x - 10, dock.y + 16, 1, dock.height - 32},
             color::line);
    draw_developments(context, dock, hand);
}

}  // namespace

glm::vec2 slot_in_dock(Rect dock, Resource resource) {
    return card_slot(dock, position_of(resource)).centre();
}

void draw_dock(PanelContext& context, Rect dock) {
    const Seat next = context.privacy.awaited();
    const Seat peeking = std::exchange(context.panels.peeking, Seat::none);
    const Seat highlighted = peeking != Seat::none ? peeking : next;
    const ui::Color tint =
        highlighted == Seat::none ? color::panel : scene::seat_color(context.game.seating[highlighted].color);
    ui::panel(context.kit, dock, ui::mix(color::panel, tint, 0.22F));
    if (highlighted != Seat::none) ui::outline(context.kit, dock, tint, panel_radius, 2);

    const Rect owner = owner_place(dock);
    Seat seat = context.privacy.holder();
    if (seat == Seat::none) {
        draw_peeks(context, owner);
        seat = peeking;
    } else {
        scene::draw_avatar(context.kit, context.stage.assets(), owner.inset(8), context.game.seating[seat]);
    }
    // The hands in sight change in the next frame.
    if (context.panels.peeking != peeking) ui::keep_drawing(context.kit);

    Rect rest = dock.inset(dock_margin);
    rest.cut_left(owner.width, ui::padding);
    const std::optional<Hand> hand = seat == Seat::none ? std::nullopt : context.hands[seat];
    if (hand || next == Seat::none) context.panels.show_hand.placed = false;
    if (hand) {
        draw_hand(context, dock, *hand);
    } else if (next != Seat::none) {
        draw_handover(context, rest);
    } else {
        draw_face_down(context, rest);
    }
    if (context.own_key != Seat::none && context.own_key == context.privacy.awaited() && !context.paused)
        context.privacy.take_screen();
}

}  // namespace parlor::catan

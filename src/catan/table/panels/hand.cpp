// The fan of cards at the bottom of the screen.
#include <fmt/core.h>

#include <functional>

#include "catan/rules/names.hpp"
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;

/// The cards are taller than the dock, and the window's edge cuts off their feet.
constexpr float hand_card_height = 88;
/// The fan lies on a circle of this radius.
constexpr float fan_radius = 1900;
constexpr float hover_lift = 10;
constexpr float picked_card_lift = 8;
constexpr float slide_seconds = 0.18F;
constexpr int most_in_a_spread = 5;
constexpr int most_backs_in_hand = 14;

/// Draws the cards of one hand along an arc.
struct Fan {
    PanelContext& context;
    Rect dock;

    std::vector<Spread> spreads(const std::vector<int>& counts, int most_drawn) const {
        return lay_out({dock.x, dock.y, dock.width, hand_card_height}, counts, ui::Align::centre, most_drawn);
    }

    /// Keeps the pointer from the island under the spread, and returns where that holds.
    Rect take_pointer(const Spread& spread) const {
        const Rect reach = spread.slot.overlap(ui::screen(context.kit));
        context.pointer_on_hand = context.pointer_on_hand || reach.contains(ui::pointer(context.kit));
        return reach;
    }

    void place(Rect card, float lift, const std::function<void(Rect)>& draw) const {
        const float aside = card.centre().x - dock.centre().x;
        card.y += aside * aside / (4 * fan_radius) - lift;
        ui::turned(context.kit, card.centre(), aside / fan_radius, [&] { draw(card); });
    }

    /// The last `picked` cards stand out. It slides along as other kinds come and go.
    void draw(Spread spread, const std::string& id, render::TextureId face, int count, int picked,
              float warmth) const {
        const std::string key = fmt::format("{}.x.{}", id, index(context.viewer));
        spread.first.x = ui::eased(context.kit, key, spread.first.x, slide_seconds);
        const int drawn = std::min(spread.cards, count);
        for (int at = 0; at < drawn; ++at) {
            const bool stands_out = at >= drawn - picked;
            place(spread.card(at), hover_lift * warmth + (stands_out ? picked_card_lift : 0), [&](Rect card) {
                draw_card(context.kit, card, face);
                if (stands_out) ui::outline(context.kit, card.inset(-1), ui::color::accent, 5, 2);
            });
        }
        if (count > 1)
            place(spread.first, hover_lift * warmth,
                  [&](Rect card) { draw_badge(context.kit, card, count); });
    }
};

/// The deal into which a click on the hand puts a card, if one is open.
Deal* open_deal(PanelContext& context) {
    PanelState& panels = context.panels;
    if (panels.haggle.countering == context.viewer) return &panels.haggle.counter;
    return panels.input.draft && context.shown.turn == context.viewer ? &*panels.input.draft : nullptr;
}

void draw_resource(const Fan& fan, const Spread& spread, Resource resource, int count, int in_the_air) {
    PanelContext& context = fan.context;
    PendingInput& input = context.panels.input;
    const bool own_move = context.viewer == context.privacy.holder() && context.viewer == context.asked;
    const bool discarding = own_move && context.asks(Prompt::discard);
    Deal* deal = open_deal(context);
    const bool is_asked_for =
        context.panels.haggle.put_to_a_person && context.shown.bargain.asked.contains(context.viewer);
    const int picked = discarding        ? input.picked[resource]
                       : deal != nullptr ? deal->terms.give[resource]
                       : is_asked_for    ? context.shown.bargain.offer.get[resource]
                                         : 0;
    const bool trading =
        own_move && (context.asks(Prompt::main) || context.panels.haggle.countering == context.viewer);

    const std::string id = resource_id("hand", resource);
    const Rect reach = fan.take_pointer(spread);
    ui::Touch touch;
    if (picked < count && (discarding ? discards_to_pick(context) > 0 : trading)) {
        touch = ui::touch(context.kit, id, reach, resource_label(resource));
        if (touch.hovered)
            ui::tooltip(context.kit, discarding ? tooltip::card_to_discard(count, resource)
                                                : tooltip::card_to_trade(count, resource));
    } else {
        ui::explain(context.kit, reach, count_of(count, resource));
    }
    context.panels.hand_places[resource] = spread.card(spread.cards - 1).centre();
    fan.draw(spread, id, context.pictures.cards[resource], count - in_the_air, picked, touch.warmth);
    if (!touch.clicked) return;
    if (discarding) {
        ++input.picked[resource];
        return discard_if_that_was_all(context);
    }
    if (deal == nullptr) input = {.draft = Deal{}};
    put_in(context, *open_deal(context), &Terms::give, resource);
}

void draw_development_in_hand(const Fan& fan, const Spread& spread, Development card, int count) {
    PanelContext& context = fan.context;
    PendingInput& input = context.panels.input;
    const std::string id = fmt::format("hand.{}", name_in(development_names, card));
    const ui::Touch touch =
        ui::touch(context.kit, id, fan.take_pointer(spread), card_name(context.game.theme, card));
    if (touch.hovered && input.reading != card)
        ui::tooltip(context.kit, tooltip::development_card(context.game, card));
    if (touch.clicked && context.viewer == context.privacy.holder()) {
        input = {.reading = card};
        // The keys go on from the card's own panel.
        if (touch.focused) ui::change_meaning(context.kit);
    }
    fan.draw(spread, id, context.pictures.development_cards[card], count, input.reading == card ? 1 : 0,
             touch.warmth);
}

void draw_face_up(const Fan& fan, const Hand& hand) {
    const std::vector<Resource> kinds = kinds_in(hand.cards);
    std::vector<int> counts;
    counts.reserve(kinds.size() + developments.size());
    for (const Resource kind : kinds) counts.push_back(hand.cards[kind]);
    for (const Development card : developments) {
        if (hand.developments[card] > 0) counts.push_back(hand.developments[card]);
    }
    const std::vector<Spread> spreads = fan.spreads(counts, most_in_a_spread);
    const Cards in_the_air = cards_in_the_air(fan.context);
    auto spread = spreads.begin();
    for (const Resource kind : kinds) draw_resource(fan, *spread++, kind, hand.cards[kind], in_the_air[kind]);
    for (const Development card : developments) {
        if (hand.developments[card] > 0)
            draw_development_in_hand(fan, *spread++, card, hand.developments[card]);
    }
}

void draw_face_down(const Fan& fan, const Player& player) {
    std::vector<int> counts{player.hand_size, player.development_count};
    std::erase(counts, 0);
    const std::vector<Spread> spreads = fan.spreads(counts, most_backs_in_hand);
    for (std::size_t at = 0; at < spreads.size(); ++at) {
        fan.take_pointer(spreads[at]);
        const Pictures& pictures = fan.context.pictures;
        const render::TextureId back =
            at == 0 && player.hand_size > 0 ? pictures.card_back : pictures.development_back;
        for (int card = 0; card < spreads[at].cards; ++card)
            fan.place(spreads[at].card(card), 0, [&](Rect rect) { draw_card(fan.context.kit, rect, back); });
    }
}

}  // namespace

void draw_hand(PanelContext& context, Rect dock) {
    const Fan fan{context, dock};
    const Seat actor = context.asked == Seat::none ? context.shown.turn : context.asked;
    if (context.viewer != Seat::none && context.hands[context.viewer]) {
        draw_face_up(fan, *context.hands[context.viewer]);
    } else if (context.game.human(actor) && context.shown.winner == Seat::none) {
        draw_face_down(fan, context.shown.players[actor]);
    }
}

}  // namespace parlor::catan

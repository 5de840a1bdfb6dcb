// Cards and awards on their way across the screen.
#include <glm/common.hpp>

#include "catan/table/layout.hpp"
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/words.hpp"
#include "scene/motion.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;

constexpr Seat bank_seat = Seat::none;
constexpr float flying_width = 40;
constexpr int most_of_a_kind = 6;
/// The share of an event's time that passes between its first card leaving and its last.
constexpr float flight_stagger = 0.3F;

struct Flight {
    render::TextureId face;
    glm::vec2 from;
    glm::vec2 to;
};

/// Lists the cards that an event moves.
struct Flights {
    const PanelContext& context;
    const HudPlaces& places;
    std::vector<Flight> all;

    glm::vec2 pile_of(Seat seat, std::optional<Resource> resource) const {
        if (seat == bank_seat || seat != context.privacy.holder()) return places.seats.chip(seat).centre();
        return resource ? slot_in_dock(places.dock, *resource) : places.dock.centre() + glm::vec2{90, 0};
    }

    void move(Seat from, Seat to, const Cards& cards) {
        for (const Resource kind : resources) {
            all.insert(all.end(), std::min(cards[kind], most_of_a_kind),
                       {context.pictures.cards[kind], pile_of(from, kind), pile_of(to, kind)});
        }
    }

    void swap(Seat seat, Seat partner, const Terms& terms) {
        move(seat, partner, terms.give);
        move(partner, seat, terms.get);
    }

    void operator()(const event::Produced& e) {
        PerSeat<Cards> due = e.gains;
        for (const Hex hex : e.hexes) {
            const Resource kind = context.game.rules.island[hex].resource();
            const glm::vec2 from =
                context.stage.camera().pixel_of(scene::above(layout::centre(hex), layout::land_height)) /
                ui::pixels_per_unit(context.kit);
            for (const Seat seat : context.shown.everyone()) {
                const Player& player = context.shown.players[seat];
                const CornerSet beside = grid[hex].corners & e.corners;
                int count = (beside & player.buildings()).size() + (beside & player.cities).size();
                for (; count > 0 && due[seat][kind] > 0; --count, --due[seat][kind])
                    all.push_back({context.pictures.cards[kind], from, pile_of(seat, kind)});
            }
        }
    }
    void operator()(const event::Stolen& e) {
        all.push_back({e.resource ? context.pictures.cards[*e.resource] : context.pictures.card_back,
                       pile_of(e.victim, e.resource), pile_of(e.seat, e.resource)});
    }
    void operator()(const event::CardDrawn& e) {
        all.push_back(
            {e.card ? context.pictures.development_cards[*e.card] : context.pictures.development_back,
             pile_of(bank_seat, {}), pile_of(e.seat, {})});
    }
    void operator()(const event::Monopolised& e) {
        for (const Seat rival : context.shown.everyone())
            move(rival, e.seat, Cards::of(e.resource, e.taken[rival]));
    }
    void operator()(const event::Discarded& e) { move(e.seat, bank_seat, e.cards); }
    void operator()(const event::RoadBuilt& e) { move(e.seat, bank_seat, e.paid); }
    void operator()(const event::SettlementBuilt& e) { move(e.seat, bank_seat, e.paid); }
    void operator()(const event::CityBuilt& e) { move(e.seat, bank_seat, e.paid); }
    void operator()(const event::CardBought& e) { move(e.seat, bank_seat, e.paid); }
    void operator()(const event::PlentyTaken& e) { move(bank_seat, e.seat, e.cards); }
    void operator()(const event::BankTraded& e) { swap(e.seat, bank_seat, e.terms); }
    void operator()(const event::Traded& e) { swap(e.seat, e.partner, e.terms); }
    void operator()(const auto& /*event*/) {}
};

/// Flights between two seat cards bow out over the table, where they can be seen.
glm::vec2 point_on_path(glm::vec2 from, glm::vec2 to, float share) {
    const glm::vec2 bow = from.x == to.x ? glm::vec2{190, 0} : glm::vec2{0, -50};
    return glm::mix(from, to, scene::ease(share)) + bow * scene::arc(share);
}

void draw_cards_in_flight(PanelContext& context, const std::vector<Flight>& flights, float share) {
    const float step = flights.size() > 1 ? flight_stagger / static_cast<float>(flights.size() - 1) : 0;
    float start = 0;
    for (const Flight& flight : flights) {
        const float own = scene::share_of(share, start, start + 1 - (step > 0 ? flight_stagger : 0));
        start += step;
        if (own <= 0 || own >= 1) continue;
        const float width = flying_width * (0.65F + 0.55F * scene::arc(own));
        const Rect card =
            Rect::around(point_on_path(flight.from, flight.to, own), width, width * card_aspect);
        ui::fill(context.kit, {card.x + 1, card.y + 4, card.width, card.height}, ui::color::shade.faded(0.3F),
                 5);
        ui::picture(context.kit, card, flight.face);
    }
}

/// A played card is held up for all to read.
void draw_played_card(PanelContext& context, glm::vec2 from, glm::vec2 to, Development card) {
    const Moment& moment = *context.moment;
    const float share = scene::ease(scene::share_of(moment.time, 0, moment.timing.contact));
    const float width = std::lerp(flying_width, 170.0F, share);
    draw_development(context, Rect::around(glm::mix(from, to, share), width, width * card_aspect), card,
                     1 - scene::share_of(moment.time, moment.timing.end - 0.15F, moment.timing.end));
}

void draw_award(PanelContext& context, const HudPlaces& places, const event::AwardMoved& award, float share) {
    const Message name = award_name(context.game.theme, award.award);
    Rect plaque = Rect::around(
        point_on_path(places.seats.chip(award.from).centre(), places.seats.chip(award.to).centre(), share),
        ui::text_width(context.kit, name, ui::Font::heading) + 66, 44);
    ui::fill(context.kit, plaque, ui::color::accent, tile_radius);
    plaque = plaque.inset(12, 7);
    ui::tinted_picture(context.kit, plaque.cut_left(30, 8),
                       context.pictures.silhouettes[award.award == Award::longest_road ? Silhouette::road
                                                                                       : Silhouette::knight],
                       ui::color::ink);
    ui::text(context.kit, plaque, name, {ui::Font::heading, ui::color::ink});
}

}  // namespace

void draw_flights(PanelContext& context, const HudPlaces& places) {
    const Moment* moment = context.moment;
    if (moment == nullptr) return;
    const float share = scene::share_of(moment->time, 0, moment->timing.contact);
    Flights flights{context, places};
    std::visit(flights, moment->event);
    draw_cards_in_flight(context, flights.all, share);
    if (const auto* played = showing<event::CardPlayed>(moment))
        draw_played_card(context, flights.pile_of(played->seat, {}), places.board.centre(), played->card);
    if (const auto* award = showing<event::AwardMoved>(moment)) draw_award(context, places, *award, share);
}

}  // namespace parlor::catan

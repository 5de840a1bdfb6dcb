// Cards and awards on their way across the screen.
#include <glm/common.hpp>

#include <cmath>
#include <numbers>

#include "catan/table/cues.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/words.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;

constexpr Seat bank_seat = Seat::none;
constexpr float width_at_chip = 20;
constexpr float width_at_hex = 34;
constexpr float width_in_hand = 62;
constexpr float growth_in_flight = 22;
constexpr float played_card_width = 144;
constexpr float fade_seconds = 0.15F;
constexpr float plaque_height = 52;
constexpr int most_of_a_kind = 6;

struct Flight {
    render::TextureId face;
    std::optional<Resource> resource;
    Seat from;
    Seat to;
    std::optional<Hex> grown_on;  ///< It starts there instead.
    float share = 0;              ///< How much of its way it has flown.
};

/// Lists the cards that an event moves.
struct Flights {
    const PanelContext& context;
    std::vector<Flight> all;

    void move(Seat from, Seat to, const Cards& cards) {
        for (const Resource kind : resources)
            all.insert(all.end(), std::min(cards[kind], most_of_a_kind),
                       {context.pictures.cards[kind], kind, from, to});
    }

    void swap(Seat seat, Seat partner, const Terms& terms) {
        move(seat, partner, terms.give);
        move(partner, seat, terms.get);
    }

    void operator()(const event::Produced& e) {
        PerSeat<Cards> due = e.gains;
        for (const Hex hex : e.hexes) {
            const Resource kind = context.game.rules.island[hex].resource();
            for (const Seat seat : context.shown.everyone()) {
                const Player& player = context.shown.players[seat];
                const CornerSet beside = context.game.grid()[hex].corners & e.corners;
                int count = (beside & player.buildings()).size() + (beside & player.cities).size();
                for (; count > 0 && due[seat][kind] > 0; --count, --due[seat][kind])
                    all.push_back({context.pictures.cards[kind], kind, bank_seat, seat, hex});
            }
        }
    }
    void operator()(const event::Stolen& e) {
        all.push_back({e.resource ? context.pictures.cards[*e.resource] : context.pictures.card_back,
                       e.resource, e.victim, e.seat});
    }
    void operator()(const event::CardDrawn& e) {
        all.push_back(
            {e.card ? context.pictures.development_cards[*e.card] : context.pictures.development_back,
             {},
             bank_seat,
             e.seat});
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

/// The cards of one event leave one after another. With reduced motion none flies.
std::vector<Flight> flights_of(const PanelContext& context) {
    std::vector<Flight> all;
    if (ui::reduced_motion(context.kit)) return all;
    for (const Moment& moment : context.moments) {
        Flights flights{context};
        std::visit(flights, moment.event);
        const float step = (all_flights_seconds - flight_seconds) /
                           static_cast<float>(std::max<std::size_t>(flights.all.size(), 2) - 1);
        float start = 0;
        for (Flight& flight : flights.all) {
            flight.share = scene::share_of(moment.time, start, start + flight_seconds);
            start += step;
            if (flight.share < 1) all.push_back(flight);
        }
    }
    return all;
}

struct FlightEnd {
    glm::vec2 at;
    float width;
};

FlightEnd pile_of(const PanelContext& context, const scene::HudAreas& areas, Seat seat,
                  std::optional<Resource> resource) {
    if (seat == bank_seat || seat != context.viewer) return {areas.chip(seat).centre(), width_at_chip};
    const glm::vec2 middle = Rect(areas.board).cut_bottom(hand_height).centre();
    return {resource ? context.panels.hand_places[*resource].value_or(middle) : middle, width_in_hand};
}

/// Flights between two chips bow out over the table, where they can be seen.
glm::vec2 point_on_path(glm::vec2 from, glm::vec2 to, float share) {
    const glm::vec2 bow = from.x == to.x ? glm::vec2{170, 0} : glm::vec2{0, -50};
    return glm::mix(from, to, scene::ease(share)) + bow * scene::arc(share);
}

void draw_flight(PanelContext& context, const scene::HudAreas& areas, const Flight& flight) {
    FlightEnd from = pile_of(context, areas, flight.from, flight.resource);
    if (flight.grown_on) {
        const glm::vec3 hex =
            scene::above(layout::centre(context.game.grid(), *flight.grown_on), layout::land_height);
        from = {context.stage.camera().pixel_of(hex) / ui::pixels_per_unit(context.kit), width_at_hex};
    }
    const FlightEnd to = pile_of(context, areas, flight.to, flight.resource);
    const float width =
        std::lerp(from.width, to.width, flight.share) + growth_in_flight * scene::arc(flight.share);
    const Rect card = Rect::around(point_on_path(from.at, to.at, flight.share), width, width * card_aspect);
    const float tilt = (to.at.x < from.at.x ? -0.25F : 0.25F) * scene::arc(flight.share);
    ui::turned(context.kit, card.centre(), tilt, [&] { draw_card(context.kit, card, flight.face); });
}

float arrival_of(const PanelContext& context, const Moment& moment, float seconds) {
    return ui::reduced_motion(context.kit) ? 1 : scene::share_of(moment.time, 0, seconds);
}

float opacity_of(const Moment& moment) {
    const float end = moment.timing.end + moment.timing.tail;
    return 1 - scene::share_of(moment.time, end - fade_seconds, end);
}

/// A played card turns over on its way, and is held up beside the island for all to read.
void draw_played_card(PanelContext& context, const scene::HudAreas& areas, const Moment& moment,
                      const event::CardPlayed& played) {
    const float share = scene::ease(arrival_of(context, moment, card_turn_seconds));
    const FlightEnd from = pile_of(context, areas, played.seat, {});
    // Where the chips leave too little room under them, it covers the lowest.
    const float half_height = played_card_width * card_aspect / 2;
    const glm::vec2 to{
        areas.left.centre().x,
        std::min(areas.chip(Seat::none).bottom() + ui::gap + half_height, areas.left.bottom() - half_height)};
    const float width = std::lerp(from.width, played_card_width, share);
    const float facing = -std::cos(std::numbers::pi_v<float> * share);
    const Rect card =
        Rect::around(glm::mix(from.at, to, share), width * std::abs(facing), width * card_aspect);
    if (facing < 0) return draw_card(context.kit, card, context.pictures.development_back);
    draw_development(context, card, played.card, opacity_of(moment));
}

/// An award's plaque comes to rest beside its new holder's chip.
void draw_award(PanelContext& context, const scene::HudAreas& areas, const Moment& moment,
                const event::AwardMoved& moved) {
    ui::Kit& kit = context.kit;
    const Message name = award_name(context.game.theme, moved.award);
    const Message familiar = familiar_aside(moved.award);
    const float width = plaque_height + ui::padding +
                        std::max(ui::text_width(kit, name, ui::Font::strong),
                                 ui::text_width(kit, familiar, ui::Font::caption));
    const auto beside = [&](Seat seat) {
        return glm::vec2{areas.left.right() + ui::gap + width / 2, areas.chip(seat).centre().y + 2};
    };
    const float opacity = opacity_of(moment);
    Rect plaque = Rect::around(
        point_on_path(beside(moved.from), beside(moved.to), arrival_of(context, moment, flight_seconds)),
        width, plaque_height);
    ui::fill(kit, plaque, ui::color::accent.faded(opacity), tile_radius);
    ui::outline(kit, plaque.inset(3), ui::color::ink.faded(0.4F * opacity), tile_radius - 3);
    const ui::Color ink = ui::color::ink.faded(opacity);
    const Silhouette silhouette = moved.award == Award::longest_road ? Silhouette::road : Silhouette::knight;
    ui::tinted_picture(kit, plaque.cut_left(plaque_height).inset(tile_radius),
                       context.pictures.silhouettes[silhouette], ink);
    plaque = plaque.inset(0, 6);
    ui::text(kit, plaque.cut_bottom(caption_height), familiar, {ui::Font::caption, ink});
    ui::text(kit, plaque, name, {ui::Font::strong, ink});
}

}  // namespace

Cards cards_in_the_air(const PanelContext& context) {
    Cards cards;
    for (const Flight& flight : flights_of(context)) {
        if (flight.to == context.viewer && flight.resource) ++cards[*flight.resource];
    }
    return cards;
}

void draw_flights(PanelContext& context, const scene::HudAreas& areas) {
    for (const Flight& flight : flights_of(context)) {
        if (flight.share > 0) draw_flight(context, areas, flight);
    }
    for (const Moment& moment : context.moments) {
        if (const auto* played = showing<event::CardPlayed>(&moment))
            draw_played_card(context, areas, moment, *played);
        if (const auto* moved = showing<event::AwardMoved>(&moment))
            draw_award(context, areas, moment, *moved);
    }
}

}  // namespace parlor::catan

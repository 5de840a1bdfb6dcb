// Events as JSON. docs/protocol.md lists them.
#include "catan/session/codec.hpp"
#include "catan/session/values.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan {
namespace {

template <class T>
Json seat_event(const char* type, const T& event, Json fields = Json::object()) {
    fields["seat"] = index(event.seat);
    if constexpr (requires { event.paid; }) fields["paid"] = event.paid.counts;
    if constexpr (requires { event.cards; }) fields["cards"] = event.cards.counts;
    if constexpr (requires { event.terms; }) fields = terms_json(event.terms, std::move(fields));
    return typed(type, std::move(fields));
}

template <class Kind>
Json name_or_null(const Names<kind_count>& names, std::optional<Kind> kind) {
    return kind ? Json(name_in(names, *kind)) : Json();
}

}  // namespace

Json Codec::write(const Event& event) const {
    using namespace event;
    return std::visit(
        Overloaded{
            [](const TurnStarted& e) {
                Json started = seat_event("turn_started", e);
                if (e.partner_of != Seat::none) started["partner_of"] = index(e.partner_of);
                return started;
            },
            [](const Rolled& e) { return seat_event("rolled", e, {{"dice", roll_json(e.roll)}}); },
            [](const RollsReshuffled&) { return typed("rolls_reshuffled", Json::object()); },
            [&](const Produced& e) {
                Json gains = Json::array();
                for (const Seat seat : SeatSet::all()) {
                    if (!e.gains[seat].empty())
                        gains.push_back({{"seat", index(seat)}, {"cards", e.gains[seat].counts}});
                }
                return typed(
                    "produced",
                    {{"hexes", list_of(e.hexes, [&](Hex hex) { return hex_json(rules_.grid(), hex); })},
                     {"gains", gains}});
            },
            [&](const Blocked& e) { return typed("blocked", {{"hex", hex_json(rules_.grid(), e.hex)}}); },
            [](const Shortage& e) {
                return typed("shortage", {{"resource", name_in(resource_names, e.resource)},
                                          {"claimed", e.claimed},
                                          {"in_bank", e.in_bank},
                                          {"lone_claimant", seat_json(e.lone_claimant)}});
            },
            [](const Discarded& e) { return seat_event("discarded", e); },
            [&](const RobberMoved& e) {
                return seat_event(
                    "robber_moved", e,
                    {{"from", hex_json(rules_.grid(), e.from)}, {"to", hex_json(rules_.grid(), e.to)}});
            },
            [](const Stolen& e) {
                return seat_event(
                    "stolen", e,
                    {{"victim", index(e.victim)}, {"resource", name_or_null(resource_names, e.resource)}});
            },
            [&](const RoadBuilt& e) {
                return seat_event("road_built", e, {{"edge", name_of(rules_.grid(), e.edge)}});
            },
            [&](const SettlementBuilt& e) {
                return seat_event("settlement_built", e, {{"corner", name_of(rules_.grid(), e.corner)}});
            },
            [&](const CityBuilt& e) {
                return seat_event("city_built", e, {{"corner", name_of(rules_.grid(), e.corner)}});
            },
            [](const RoadCut& e) { return seat_event("road_cut", e, {{"length", e.length}}); },
            [](const CardBought& e) { return seat_event("card_bought", e); },
            [](const CardDrawn& e) {
                return seat_event("card_drawn", e, {{"card", name_or_null(development_names, e.card)}});
            },
            [](const CardPlayed& e) {
                return seat_event("card_played", e, {{"card", name_in(development_names, e.card)}});
            },
            [](const PlentyTaken& e) { return seat_event("plenty_taken", e); },
            [](const Monopolised& e) {
                Json taken = Json::array();
                for (const Seat seat : SeatSet::all()) {
                    if (e.taken[seat] > 0) taken.push_back({{"seat", index(seat)}, {"count", e.taken[seat]}});
                }
                return seat_event("monopolised", e,
                                  {{"resource", name_in(resource_names, e.resource)}, {"taken", taken}});
            },
            [](const BankTraded& e) { return seat_event("bank_traded", e); },
            [](const Offered& e) {
                return seat_event("offered", e, open_side_json(e.open, {{"to", list_of(e.to, seat_json)}}));
            },
            [](const Answered& e) {
                return seat_event("answered", e, {{"answer", name_in(verb_names, e.answer)}});
            },
            [](const Traded& e) { return seat_event("traded", e, {{"with", index(e.partner)}}); },
            [](const OfferClosed& e) { return seat_event("offer_closed", e, {{"withdrawn", e.withdrawn}}); },
            [](const AwardMoved& e) {
                return typed("award_moved", {{"award", name_in(award_names, e.award)},
                                             {"from", seat_json(e.from)},
                                             {"to", seat_json(e.to)}});
            },
            [](const GameOver& e) {
                return typed("game_over",
                             {{"winner", index(e.winner)}, {"by", e.adjourned ? "agreement" : "points"}});
            }},
        event);
}

}  // namespace parlor::catan

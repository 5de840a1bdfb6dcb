// Actions, chance outcomes and events as JSON. docs/protocol.md lists them.
#include "catan/session/codec.hpp"
#include "catan/session/values.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan {
namespace {

template <class T>
Json about(const char* type, const T& event, Json fields = Json::object()) {
    fields["seat"] = index(event.seat);
    if constexpr (requires { event.paid; }) fields["paid"] = event.paid.counts;
    if constexpr (requires { event.cards; }) fields["cards"] = event.cards.counts;
    if constexpr (requires { event.corner; }) fields["corner"] = name_of(event.corner);
    if constexpr (requires { event.terms; }) fields = terms_json(event.terms, std::move(fields));
    return typed(type, std::move(fields));
}

template <class Kind>
Json name_or_null(const Names<kind_count>& names, std::optional<Kind> kind) {
    return kind ? Json(name_in(names, *kind)) : Json();
}

}  // namespace

Action Codec::read_action(const Field& field) const {
    const auto verb = static_cast<Verb>(field["type"].choice(verb_names));
    const auto only = [&](std::string_view key) {
        field.allow_only({"type", key});
        return field[key];
    };
    switch (verb) {
        case Verb::build_road: return Action::road(edge_named(only("edge").text(), field["edge"]));
        case Verb::build_settlement:
        case Verb::build_city:
            return {.verb = verb, .corner = corner_named(only("corner").text(), field["corner"])};
        case Verb::play_year_of_plenty: return Action::year_of_plenty(read_cards(only("cards")));
        case Verb::play_monopoly: return Action::monopoly(read_resource(only("resource")));
        case Verb::discard: return Action::discard(read_cards(only("cards")));
        case Verb::confirm: return Action::confirm(read_seat(only("with"), max_seats));
        case Verb::move_robber:
            field.allow_only({"type", "hex", "victim"});
            return Action::robber(read_hex(field["hex"]), read_seat_or_none(field, "victim", max_seats));
        case Verb::bank_trade:
            field.allow_only({"type", "give", "count", "get"});
            return Action::bank_trade(read_resource(field["give"]), field["count"].integer(1, most_cards),
                                      read_resource(field["get"]));
        case Verb::offer:
            field.allow_only({"type", "give", "get", "to"});
            return Action::offer(read_terms(field),
                                 field.find("to") ? read_seats(field["to"], 1) : SeatSet{});
        case Verb::counter:
            field.allow_only({"type", "give", "get"});
            return Action::counter(read_terms(field));
        default: field.allow_only({"type"}); return {verb};
    }
}

Json Codec::write(const Action& action) const {
    const auto& [give, get] = action.terms;
    Json fields = Json::object();
    switch (action.verb) {
        case Verb::build_road: fields["edge"] = name_of(action.edge); break;
        case Verb::build_settlement:
        case Verb::build_city: fields["corner"] = name_of(action.corner); break;
        case Verb::play_year_of_plenty: fields["cards"] = get.counts; break;
        case Verb::play_monopoly: fields["resource"] = name_in(resource_names, action.resource); break;
        case Verb::discard: fields["cards"] = give.counts; break;
        case Verb::confirm: fields["with"] = index(action.other); break;
        case Verb::move_robber:
            fields = {{"hex", hex_json(action.hex)}, {"victim", seat_json(action.other)}};
            break;
        case Verb::bank_trade:
            fields = {{"give", name_in(resource_names, give.nth(0))},
                      {"count", give.size()},
                      {"get", name_in(resource_names, get.nth(0))}};
            break;
        case Verb::offer:
            fields = terms_json(action.terms);
            if (!action.to.empty()) fields["to"] = list_of(action.to, seat_json);
            break;
        case Verb::counter: fields = terms_json(action.terms); break;
        default: break;
    }
    return typed(name_in(verb_names, action.verb), std::move(fields));
}

Outcome Codec::read_outcome(const Field& field, const State& /*state*/) const {
    field.allow_only({"dice", "card", "stolen"});
    if (field.json().size() != 1) field.fail("expected one of dice, card and stolen");
    if (const auto dice = field.find("dice")) return read_roll(*dice);
    if (const auto card = field.find("card"))
        return static_cast<Development>(card->choice(development_names));
    return read_resource(field["stolen"]);
}

Json Codec::write(const Outcome& outcome) const {
    return std::visit(
        Overloaded{[](Roll roll) { return Json{{"dice", roll_json(roll)}}; },
                   [](Development card) { return Json{{"card", name_in(development_names, card)}}; },
                   [](Resource card) { return Json{{"stolen", name_in(resource_names, card)}}; }},
        outcome);
}

Json Codec::write(const Event& event) const {
    using namespace event;
    return std::visit(
        Overloaded{
            [](const TurnStarted& e) { return about("turn_started", e); },
            [](const Rolled& e) { return about("rolled", e, {{"dice", roll_json(e.roll)}}); },
            [](const RollsReshuffled&) { return typed("rolls_reshuffled", Json::object()); },
            [](const Produced& e) {
                Json gains = Json::array();
                for (const Seat seat : SeatSet::all()) {
                    if (!e.gains[seat].empty())
                        gains.push_back({{"seat", index(seat)}, {"cards", e.gains[seat].counts}});
                }
                return typed("produced", {{"hexes", list_of(e.hexes, hex_json)}, {"gains", gains}});
            },
            [](const Blocked& e) { return typed("blocked", {{"hex", hex_json(e.hex)}}); },
            [](const Shortage& e) {
                return typed("shortage", {{"resource", name_in(resource_names, e.resource)},
                                          {"claimed", e.claimed},
                                          {"in_bank", e.in_bank},
                                          {"lone_claimant", seat_json(e.lone_claimant)}});
            },
            [](const Discarded& e) { return about("discarded", e); },
            [](const RobberMoved& e) {
                return about("robber_moved", e, {{"from", hex_json(e.from)}, {"to", hex_json(e.to)}});
            },
            [](const Stolen& e) {
                return about(
                    "stolen", e,
                    {{"victim", index(e.victim)}, {"resource", name_or_null(resource_names, e.resource)}});
            },
            [](const RoadBuilt& e) { return about("road_built", e, {{"edge", name_of(e.edge)}}); },
            [](const SettlementBuilt& e) { return about("settlement_built", e); },
            [](const CityBuilt& e) { return about("city_built", e); },
            [](const RoadCut& e) { return about("road_cut", e, {{"length", e.length}}); },
            [](const CardBought& e) { return about("card_bought", e); },
            [](const CardDrawn& e) {
                return about("card_drawn", e, {{"card", name_or_null(development_names, e.card)}});
            },
            [](const CardPlayed& e) {
                return about("card_played", e, {{"card", name_in(development_names, e.card)}});
            },
            [](const PlentyTaken& e) { return about("plenty_taken", e); },
            [](const Monopolised& e) {
                Json taken = Json::array();
                for (const Seat seat : SeatSet::all()) {
                    if (e.taken[seat] > 0) taken.push_back({{"seat", index(seat)}, {"count", e.taken[seat]}});
                }
                return about("monopolised", e,
                             {{"resource", name_in(resource_names, e.resource)}, {"taken", taken}});
            },
            [](const BankTraded& e) { return about("bank_traded", e); },
            [](const Offered& e) { return about("offered", e, {{"to", list_of(e.to, seat_json)}}); },
            [](const Answered& e) {
                return about("answered", e, {{"answer", name_in(verb_names, e.answer)}});
            },
            [](const Traded& e) { return about("traded", e, {{"with", index(e.partner)}}); },
            [](const OfferClosed& e) { return about("offer_closed", e, {{"withdrawn", e.withdrawn}}); },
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

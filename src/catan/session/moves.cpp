// Actions and chance outcomes as JSON. docs/protocol.md lists them.
#include "catan/session/codec.hpp"
#include "catan/session/values.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan {

Action Codec::read_action(const Field& field) const {
    const auto verb = static_cast<Verb>(field["type"].choice(verb_names));
    const auto only = [&](std::string_view key) {
        field.allow_only({"type", key});
        return field[key];
    };
    switch (verb) {
        case Verb::build_road:
            return Action::road(edge_named(rules_.grid(), only("edge").text(), field["edge"]));
        case Verb::build_settlement:
        case Verb::build_city:
            return {.verb = verb,
                    .corner = corner_named(rules_.grid(), only("corner").text(), field["corner"])};
        case Verb::play_year_of_plenty: return Action::year_of_plenty(read_cards(only("cards")));
        case Verb::play_monopoly: return Action::monopoly(read_resource(only("resource")));
        case Verb::discard: return Action::discard(read_cards(only("cards")));
        case Verb::confirm: return Action::confirm(read_seat(only("with"), max_seats));
        case Verb::move_robber:
            field.allow_only({"type", "hex", "victim"});
            return Action::robber(read_hex(rules_.grid(), field["hex"]),
                                  read_seat_or_none(field, "victim", max_seats));
        case Verb::bank_trade:
            field.allow_only({"type", "give", "count", "get"});
            return Action::bank_trade(read_resource(field["give"]), field["count"].integer(1, most_cards),
                                      read_resource(field["get"]));
        case Verb::offer:
            field.allow_only({"type", "give", "get", "to", "any"});
            return Action::offer(read_terms(field), field.find("to") ? read_seats(field["to"], 1) : SeatSet{},
                                 read_open_side(field));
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
        case Verb::build_road: fields["edge"] = name_of(rules_.grid(), action.edge); break;
        case Verb::build_settlement:
        case Verb::build_city: fields["corner"] = name_of(rules_.grid(), action.corner); break;
        case Verb::play_year_of_plenty: fields["cards"] = get.counts; break;
        case Verb::play_monopoly: fields["resource"] = name_in(resource_names, action.resource); break;
        case Verb::discard: fields["cards"] = give.counts; break;
        case Verb::confirm: fields["with"] = index(action.other); break;
        case Verb::move_robber:
            fields = {{"hex", hex_json(rules_.grid(), action.hex)}, {"victim", seat_json(action.other)}};
            break;
        case Verb::bank_trade:
            fields = {{"give", name_in(resource_names, give.nth(0))},
                      {"count", give.size()},
                      {"get", name_in(resource_names, get.nth(0))}};
            break;
        case Verb::offer:
            fields = open_side_json(action.open, terms_json(action.terms));
            if (!action.to.empty()) fields["to"] = list_of(action.to, seat_json);
            break;
        case Verb::counter: fields = terms_json(action.terms); break;
        default: break;
    }
    return typed(name_in(verb_names, action.verb), std::move(fields));
}

Outcome Codec::read_outcome(const Field& field, const State& /*state*/) const {
    field.allow_only({"dice", "card", "stolen"});
    if (field.json().size() != 1) field.fail(msg("expected one of dice, card and stolen"));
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

}  // namespace parlor::catan

// Actions and chance outcomes as JSON.
#include <nlohmann/json.hpp>

#include "monopoly/rules/limits.hpp"
#include "monopoly/rules/names.hpp"
#include "monopoly/session/codec.hpp"
#include "monopoly/session/values.hpp"

namespace parlor::monopoly {

Action Codec::read_action(const Field& field) const {
    Action action{static_cast<Verb>(field["type"].choice(verb_names))};
    if (names_square(action.verb)) {
        field.allow_only({"type", "square"});
        action.square = read_square(field["square"]);
    } else if (action.verb == Verb::bid) {
        field.allow_only({"type", "amount"});
        action.amount = field["amount"].integer(1, INT32_MAX);
    } else if (action.verb == Verb::move) {
        field.allow_only({"type", "steps"});
        action.steps = field["steps"].integer(1, square_count - 1);
    } else if (action.verb == Verb::offer) {
        field.allow_only({"type", "to", "give", "get"});
        action.to = read_seat(field["to"], max_seats);
    } else if (action.verb == Verb::counter) {
        field.allow_only({"type", "give", "get"});
    } else {
        field.allow_only({"type"});
    }
    action.give = read_bundle(field, "give");
    action.get = read_bundle(field, "get");
    return action;
}

Json Codec::write(const Action& action) const {
    Json json{{"type", name_in(verb_names, action.verb)}};
    if (names_square(action.verb)) json["square"] = action.square;
    if (action.verb == Verb::bid) json["amount"] = action.amount;
    if (action.verb == Verb::move) json["steps"] = action.steps;
    if (action.verb == Verb::offer) json["to"] = index(action.to);
    if (action.verb == Verb::offer || action.verb == Verb::counter) {
        json["give"] = bundle_json(action.give);
        json["get"] = bundle_json(action.get);
    }
    return json;
}

Outcome Codec::read_outcome(const Field& field, const State& state) const {
    field.allow_only({"dice", "speed", "card"});
    if (field.find("dice").has_value() == field.find("card").has_value())
        field.fail(msg("expected either dice or card"));
    if (field.find("dice")) return read_throw(field);
    if (const auto speed = field.find("speed"))
        speed->fail(msg("the speed die goes with dice, not with a card"));

    const Field id = field["card"];
    const auto* draw = state.waiting_for<task::Draw>();
    if (draw == nullptr) id.fail(msg("no card is due"));
    for (int card = 0; card < cards_per_deck; ++card) {
        const bool undrawn = (state.deck(draw->deck).undrawn & card_bit(card)) != 0;
        if (undrawn && card_id(rules_.board.cards(draw->deck)[card]) == id.text())
            return Drawn{draw->deck, card};
    }
    id.fail(msg("no such card is left in this deck"));
}

Json Codec::write(const Outcome& outcome) const {
    if (const Roll* roll = std::get_if<Roll>(&outcome)) return throw_json(*roll);
    const auto [deck, card] = std::get<Drawn>(outcome);
    return {{"card", card_id(rules_.board.cards(deck)[card])}};
}

}  // namespace parlor::monopoly

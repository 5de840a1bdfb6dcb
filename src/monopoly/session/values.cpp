#include "monopoly/session/values.hpp"

#include <nlohmann/json.hpp>

#include "core/typed_field.hpp"
#include "monopoly/rules/invariants.hpp"
#include "monopoly/rules/names.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/speed_die.hpp"

namespace parlor::monopoly {
namespace {

Square deed_named(const Board& board, const std::string& key, const Field& field) {
    for (const Square deed : board.deeds) {
        if (std::to_string(deed) == key) return deed;
    }
    field.fail(msg("that square has no deed"));
}

Speed read_speed(const Field& field) {
    if (is_one_of(field, {"bus"})) return Speed::bus;
    if (is_one_of(field, {"bonus"})) return Speed::bonus;
    for (const Speed speed : {Speed::one, Speed::two, Speed::three}) {
        if (field.json() == static_cast<int>(speed)) return speed;
    }
    field.fail(msg("the speed die shows 1, 2, 3, bus or bonus"));
}

}  // namespace

Json speed_json(Roll roll) {
    switch (speed_of(roll)) {
        case Speed::none: return nullptr;
        case Speed::bus: return "bus";
        case Speed::bonus: return "bonus";
        default: return roll.third;
    }
}

Json throw_json(Roll roll) {
    Json json{{"dice", roll_json(roll)}};
    if (roll.count() == 3) json["speed"] = speed_json(roll);
    return json;
}

Roll read_throw(const Field& parent) {
    const std::optional<Field> speed = parent.find("speed");
    return with_speed(read_roll(parent["dice"]), speed ? read_speed(*speed) : Speed::none);
}

Json square_json(Square square) {
    return square == no_square ? Json() : Json(square);
}

Json squares_json(SquareSet squares) {
    Json list = Json::array();
    for (const Square square : squares) list.push_back(square);
    return list;
}

Json bundle_json(const Bundle& bundle) {
    return {{"cash", bundle.cash}, {"deeds", squares_json(bundle.deeds)}, {"jail_cards", bundle.jail_cards}};
}

Json offer_json(const Offer& offer) {
    return {{"from", index(offer.from)},
            {"to", index(offer.to)},
            {"give", bundle_json(offer.give)},
            {"get", bundle_json(offer.get)}};
}

Json payment_json(const Payment& payment) {
    return {{"payer", seat_json(payment.payer)},
            {"payee", seat_json(payment.payee)},
            {"amount", payment.amount},
            {"cause", name_in(cause_names, payment.cause)},
            {"square", square_json(payment.square)}};
}

Json player_json(const Player& player, Json more) {
    more.update({{"cash", player.cash},
                 {"square", player.square},
                 {"in_jail", player.in_jail},
                 {"jail_turns", player.jail_turns},
                 {"speed_die", player.speed_die},
                 {"first_lap", player.first_lap}});
    return more;
}

Json deed_json(const Rules& rules, const State& state, Square deed) {
    const Buildings built = buildings_on(rules, state, {deed});
    return {{"owner", seat_json(state.owner(deed))},
            {"houses", built.houses},
            {"hotel", built.hotels > 0},
            {"mortgaged", state.mortgaged.contains(deed)}};
}

Square read_square(const Field& field) {
    return field.integer(0, square_count - 1);
}

SquareSet read_squares(const Field& field) {
    SquareSet squares;
    for (const Field& item : field.items(0, square_count)) {
        const Square square = read_square(item);
        if (squares.contains(square)) item.fail(msg("this square is listed twice"));
        squares.insert(square);
    }
    return squares;
}

Bundle read_bundle(const Field& parent, std::string_view key) {
    Bundle bundle;
    const std::optional<Field> field = parent.find(key);
    if (!field) return bundle;
    field->allow_only({"cash", "deeds", "jail_cards"});
    if (const auto cash = field->find("cash")) bundle.cash = cash->integer(0, INT32_MAX);
    if (const auto deeds = field->find("deeds")) bundle.deeds = read_squares(*deeds);
    if (const auto cards = field->find("jail_cards")) bundle.jail_cards = cards->integer(0, 2);
    return bundle;
}

void read_deeds(const Field& field, const Rules& rules, State& state) {
    for (const auto& [key, entry] : field.members()) {
        const Square deed = deed_named(rules.board, key, entry);
        entry.allow_only({"owner", "houses", "hotel", "mortgaged"});
        const Seat owner = read_seat_or_none(entry, "owner", state.seats);
        if (owner != Seat::none) state.players[owner].deeds.insert(deed);
        if (read_flag(entry, "mortgaged")) state.mortgaged.insert(deed);

        const std::optional<Field> houses = entry.find("houses");
        int level = houses ? houses->integer(0, rules.options.houses_per_hotel) : 0;
        if (read_flag(entry, "hotel")) {
            if (level > 0) entry.fail(msg("a street with a hotel has no houses"));
            level = rules.options.hotel_level();
        }
        state.levels.at(deed) = static_cast<std::uint8_t>(level);
    }
    if (rules.options.limited_buildings) {
        const Buildings built = buildings_on(rules, state, rules.board.streets);
        state.bank_houses = house_stock - built.houses;
        state.bank_hotels = hotel_stock - built.hotels;
    }
}

void require_valid(const Field& field, const Rules& rules, const State& state) {
    if (const auto fault = find_fault(rules, state)) field.fail(*fault);
}

}  // namespace parlor::monopoly

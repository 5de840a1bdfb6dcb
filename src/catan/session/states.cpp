// States as JSON. A position, the protocol's view and a saved state all spell the table in the same way.
#include "catan/rules/invariants.hpp"
#include "catan/rules/maps/map_json.hpp"
#include "catan/rules/referee.hpp"
#include "catan/session/codec.hpp"
#include "catan/session/values.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

constexpr Names<2> building_names{"settlement", "city"};

Json developments_json(const Developments& cards) {
    Json json;
    for (const Development card : developments)
        json[std::string(name_in(development_names, card))] = cards[card];
    return json;
}

/// All that a position can give, but the island. The cards of seats that are not `open` are null.
Json table_json(const Grid& grid, const State& state, SeatSet open) {
    Json buildings = Json::object();
    Json roads = Json::object();
    for (const Seat seat : state.everyone()) {
        const Player& player = state.players[seat];
        for (const Corner corner : player.buildings()) {
            buildings[name_of(grid, corner)] = {
                {"owner", index(seat)}, {"kind", name_in(building_names, player.cities.contains(corner))}};
        }
        for (const Edge edge : player.roads) roads[name_of(grid, edge)] = index(seat);
    }
    const auto each = [&](auto write) { return list_of(state.everyone(), write); };
    return {{"buildings", buildings},
            {"roads", roads},
            {"hands", each([&](Seat seat) {
                 return open.contains(seat) ? Json(state.hands[seat].cards.counts) : Json();
             })},
            {"development", each([&](Seat seat) {
                 return open.contains(seat) ? developments_json(state.hands[seat].developments) : Json();
             })},
            {"knights", each([&](Seat seat) { return state.players[seat].knights; })},
            {"longest_road", seat_json(state.longest_road)},
            {"largest_army", seat_json(state.largest_army)},
            {"robber", hex_json(grid, state.robber)},
            {"turn", index(state.roller())}};
}

void read_table(const Grid& grid, const Field& field, State& state) {
    for (const auto& [name, entry] : field["buildings"].members()) {
        entry.allow_only({"owner", "kind"});
        Player& owner = state.players[read_seat(entry["owner"], state.seats)];
        (entry["kind"].choice(building_names) == 0 ? owner.settlements : owner.cities)
            .insert(corner_named(grid, name, entry));
    }
    if (const auto roads = field.find("roads")) {
        for (const auto& [name, owner] : roads->members())
            state.players[read_seat(owner, state.seats)].roads.insert(edge_named(grid, name, owner));
    }
    const auto each = [&](std::string_view key, auto read) {
        const std::optional<Field> list = field.find(key);
        if (!list) return;
        const std::vector<Field> entries = list->items(state.seats, state.seats);
        for (const Seat seat : state.everyone()) read(seat, entries[index(seat)]);
    };
    each("hands", [&](Seat seat, const Field& entry) { state.hands[seat].cards = read_cards(entry); });
    each("development", [&](Seat seat, const Field& entry) {
        state.hands[seat].developments = read_development_counts(entry);
    });
    each("knights",
         [&](Seat seat, const Field& entry) { state.players[seat].knights = entry.integer(0, most_cards); });
    state.longest_road = read_seat_or_none(field, "longest_road", state.seats);
    state.largest_army = read_seat_or_none(field, "largest_army", state.seats);
    if (const auto robber = field.find("robber")) state.robber = read_hex(grid, *robber);
    if (const auto turn = field.find("turn")) state.turn = read_seat(*turn, state.seats);
}

Json answers_json(const Bargain& bargain) {
    return list_of(bargain.willing,
                   [&](Seat seat) { return terms_json(bargain.answers[seat], {{"seat", index(seat)}}); });
}

Bargain read_bargain(const Field& field, int seats) {
    Bargain bargain{read_terms(field), read_seats(field["to"], 1)};
    bargain.open = read_open_side(field);
    for (const Field& answer : field["answers"].items(0, max_seats)) {
        const Seat seat = read_seat(answer["seat"], seats);
        bargain.willing.insert(seat);
        bargain.answers[seat] = read_terms(answer);
    }
    return bargain;
}

Json pending_json(const Rules& rules, const PublicState& state) {
    const Pending next = pending(state);
    Json json = parlor::pending_json(next, name_in(prompt_names, state.prompt()));
    switch (state.prompt()) {
        case Prompt::discard:
            json["count"] = discard_due(rules.options, state.players[next.seat].hand_size);
            break;
        case Prompt::trade:
            json["offer"] = open_side_json(state.bargain.open,
                                           terms_json(state.bargain.offer, {{"from", index(state.turn)}}));
            break;
        case Prompt::confirm: json["answers"] = answers_json(state.bargain); break;
        case Prompt::theft: json["victim"] = index(state.tasks.back().seat); break;
        default: break;
    }
    return json;
}

void recount_and_check(const Field& field, const Rules& rules, State& state) {
    recount(rules, state);
    if (const auto fault = find_fault(rules, state)) field.fail(*fault);
}

}  // namespace

State Codec::first_state(const Setup& setup, const Field* position) const {
    State state = new_game(rules_, static_cast<int>(setup.seats.size()));
    if (position == nullptr) return state;
    position->allow_only({"hexes", "harbors", "buildings", "roads", "hands", "development", "knights",
                          "longest_road", "largest_army", "robber", "turn"});
    if (!position->find("buildings")) {
        for (const auto& [key, value] : position->members()) {
            if (key != "hexes" && key != "harbors")
                value.fail(msg("this needs \"buildings\" too, since the game would start at the opening"));
        }
        return state;
    }
    read_table(rules_.grid(), *position, state);
    state.opening = false;
    state.tasks.back() = {Prompt::roll, state.turn};
    for (const Seat seat : state.everyone())
        state.deck -= state.hands[seat].developments +
                      Developments::of(Development::knight, state.players[seat].knights);
    recount_and_check(*position, rules_, state);
    Referee(rules_, state, nullptr).settle_victory();
    return state;
}

Json Codec::describe(const State& state, SeatSet in_sight) const {
    const auto each = [&](int Player::* count) {
        return list_of(state.everyone(), [&](Seat seat) { return state.players[seat].*count; });
    };
    const auto points_seen = [&](Seat seat) {
        return in_sight.contains(seat) || state.tasks.empty() ? points(state, seat)
                                                              : public_points(state, seat);
    };
    Json json = table_json(rules_.grid(), state, in_sight);
    json.update(island_json(rules_.island));
    json.update({{"round", state.round},
                 {"dice", roll_json(state.dice)},
                 {"pending", pending_json(rules_, state)},
                 {"bank", state.bank.counts},
                 {"deck_size", state.deck_size},
                 {"hand_sizes", each(&Player::hand_size)},
                 {"development_counts", each(&Player::development_count)},
                 {"road_lengths", each(&Player::road_length)},
                 {"points", list_of(state.everyone(), points_seen)}});
    if (has_partners(state.seats)) {
        json["partner"] = seat_json(state.opening ? Seat::none : partner_of(state.roller(), state.seats));
        json["partners_part"] = state.partners_part;
    }
    return json;
}

Json Codec::write(const State& state) const {
    Json json = table_json(rules_.grid(), state, state.everyone());
    json.update(
        {{"round", state.round},
         {"dice", roll_json(state.dice)},
         {"winner", seat_json(state.winner)},
         {"opening", state.opening},
         {"card_played", state.card_played},
         {"bought_this_turn", developments_json(state.hands[state.turn].fresh)},
         {"deck", developments_json(state.deck)},
         {"rolls_used", list_of(state.rolls_used, [](int id) { return roll_json(roll_with_id(id)); })},
         {"tasks", list_of(state.tasks, [](const Task& task) {
              return Json{{"for", name_in(prompt_names, task.prompt)}, {"seat", index(task.seat)}};
          })}});
    if (state.partners_part) json["partners_part"] = true;
    if (state.opening) json["last_settled"] = name_of(rules_.grid(), state.last_settled);
    if (const Bargain& bargain = state.bargain; !bargain.asked.empty())
        json["offer"] =
            open_side_json(bargain.open, terms_json(bargain.offer, {{"to", list_of(bargain.asked, seat_json)},
                                                                    {"answers", answers_json(bargain)}}));
    return json;
}

State Codec::read_state(const Field& field, int seats) const {
    field.allow_only({"buildings",    "roads",        "hands",   "development",  "knights",
                      "longest_road", "largest_army", "robber",  "turn",         "round",
                      "dice",         "winner",       "opening", "card_played",  "bought_this_turn",
                      "deck",         "rolls_used",   "tasks",   "last_settled", "offer",
                      "partners_part"});
    // Only a position may leave these out.
    for (const char* list : {"hands", "development", "knights", "robber"}) field[list].items();
    field["roads"].members();
    State state = new_game(rules_, seats);
    state.turn = read_seat(field["turn"], seats);
    read_table(rules_.grid(), field, state);
    if (const auto part = field.find("partners_part")) state.partners_part = part->boolean();
    if (state.partners_part) state.turn = partner_of(state.turn, seats);
    state.round = field["round"].integer(1, most_rounds);
    if (const auto dice = field.find("dice")) state.dice = read_roll(*dice);
    state.winner = read_seat_or_none(field, "winner", seats);
    state.opening = field["opening"].boolean();
    state.card_played = field["card_played"].boolean();
    state.hands[state.turn].fresh = read_development_counts(field["bought_this_turn"]);
    state.deck = read_development_counts(field["deck"]);
    for (const Field& roll : field["rolls_used"].items(0, 36))
        state.rolls_used.insert(roll_id(read_roll(roll)));
    state.tasks.clear();
    for (const Field& task : field["tasks"].items(0, max_seats + 2))
        state.tasks.push_back(
            {static_cast<Prompt>(task["for"].choice(prompt_names)), read_seat(task["seat"], seats)});
    if (state.opening)
        state.last_settled = corner_named(rules_.grid(), field["last_settled"].text(), field["last_settled"]);
    if (const auto offer = field.find("offer")) state.bargain = read_bargain(*offer, seats);
    recount_and_check(field, rules_, state);
    return state;
}

}  // namespace parlor::catan

// A whole state, with its decks and unfinished tasks, for saved games.
#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/rules/names.hpp"
#include "monopoly/session/codec.hpp"
#include "monopoly/session/values.hpp"

namespace parlor::monopoly {
namespace {

/// The names are in the order of the Task variant.
constexpr Names<std::variant_size_v<Task>> task_names{
    "start_roll",  "end_turn",  "buy",         "auction",   "debt",        "trade",
    "lift",        "throw",     "draw",        "charge",    "finish_move", "leave_jail",
    "sell_estate", "pass_turn", "choose_move", "bonus_move"};

Json task_json(const Task& task, int seats) {
    Json json = std::visit(
        Overloaded{
            [](const task::Buy& buy) { return Json{{"square", buy.square}}; },
            [&](const task::Auction& auction) {
                const auto& passed = auction.passed.values;
                return Json{{"square", auction.square},
                            {"asked", index(auction.asked)},
                            {"high_bid", auction.high_bid},
                            {"bidder", seat_json(auction.bidder)},
                            {"passed", std::vector(passed.begin(), passed.begin() + seats)}};
            },
            [](const task::Debt& debt) { return payment_json(debt.payment); },
            [](const task::Charge& charge) { return payment_json(charge.payment); },
            [](const task::Trade& trade) {
                return Json{{"offer", offer_json(trade.offer)}, {"counters_left", trade.counters_left}};
            },
            [](const task::Lift& lift) {
                return Json{{"seat", index(lift.seat)}, {"deeds", squares_json(lift.deeds)}};
            },
            [](const task::Throw& dice) { return Json{{"for_utility", dice.for_utility}}; },
            [](const task::Draw& draw) { return Json{{"deck", name_in(deck_names, draw.deck)}}; },
            [](const task::FinishMove& finish) { return Json{{"roll_again", finish.roll_again}}; },
            [](const task::SellEstate& estate) {
                return Json{{"bankrupt", index(estate.bankrupt)}, {"deeds", squares_json(estate.deeds)}};
            },
            [](const task::BonusMove& bonus) { return Json{{"pips", bonus.pips}}; },
            [](const auto&) { return Json::object(); }},
        task);
    json["task"] = task_names.at(task.index());
    return json;
}

Payment read_payment(const Field& field, int seats) {
    const std::optional<Field> square = field.find("square");
    return {read_seat(field["payer"], seats), read_seat_or_none(field, "payee", seats),
            field["amount"].integer(1, most_cash), static_cast<Cause>(field["cause"].choice(cause_names)),
            square ? read_square(*square) : no_square};
}

task::Auction read_auction(const Field& field, int seats) {
    task::Auction auction{read_square(field["square"]), read_seat(field["asked"], seats),
                          field["high_bid"].integer(0, INT32_MAX), read_seat_or_none(field, "bidder", seats)};
    int at = 0;
    for (const Field& passed : field["passed"].items(seats, seats))
        auction.passed[seat_at(at++)] = passed.boolean();
    return auction;
}

task::Trade read_trade(const Field& field, int seats) {
    const Field offer = field["offer"];
    return {{read_seat(offer["from"], seats), read_seat(offer["to"], seats), read_bundle(offer, "give"),
             read_bundle(offer, "get")},
            field["counters_left"].integer(0, most_counters)};
}

Task read_task(const Field& field, int seats) {
    const std::string_view name = task_names.at(field["task"].choice(task_names));
    if (name == "start_roll") return task::StartRoll{};
    if (name == "end_turn") return task::EndTurn{};
    if (name == "buy") return task::Buy{read_square(field["square"])};
    if (name == "auction") return read_auction(field, seats);
    if (name == "debt") return task::Debt{read_payment(field, seats)};
    if (name == "trade") return read_trade(field, seats);
    if (name == "lift") return task::Lift{read_seat(field["seat"], seats), read_squares(field["deeds"])};
    if (name == "throw") return task::Throw{field["for_utility"].boolean()};
    if (name == "draw") return task::Draw{static_cast<Deck>(field["deck"].choice(deck_names))};
    if (name == "charge") return task::Charge{read_payment(field, seats)};
    if (name == "finish_move") return task::FinishMove{field["roll_again"].boolean()};
    if (name == "leave_jail") return task::LeaveJail{};
    if (name == "sell_estate")
        return task::SellEstate{read_seat(field["bankrupt"], seats), read_squares(field["deeds"])};
    if (name == "choose_move") return task::ChooseMove{};
    if (name == "bonus_move") return task::BonusMove{field["pips"].integer(2, 12)};
    return task::PassTurn{};
}

Player read_saved_player(const Field& field) {
    // Play can take sums, and the round, beyond what a position may start with.
    return {.cash = field["cash"].integer(0, 5 * most_cash),
            .square = read_square(field["square"]),
            .in_jail = field["in_jail"].boolean(),
            .jail_turns = static_cast<std::uint8_t>(field["jail_turns"].integer(0, rolls_in_jail)),
            .out_order = static_cast<std::uint8_t>(field["out_order"].integer(0, max_seats - 1)),
            .speed_die = read_flag(field, "speed_die"),
            .first_lap = read_flag(field, "first_lap")};
}

DeckState read_deck(const Field& field, const std::array<Card, cards_per_deck>& cards, int seats) {
    DeckState pile{0, read_seat_or_none(field, "jail_card_holder", seats)};
    for (const Field& id : field["undrawn"].items(0, cards_per_deck)) {
        // Of equal cards the first is always drawn first, so the last are the ones left.
        int card = cards_per_deck - 1;
        while (card >= 0 && ((pile.undrawn & card_bit(card)) != 0 || card_id(cards[card]) != id.text()))
            --card;
        if (card < 0) id.fail(msg("the deck does not have this many of this card"));
        pile.undrawn |= card_bit(card);
    }
    return pile;
}

}  // namespace

Json Codec::write(const State& state) const {
    Json json{{"turn", index(state.turn)},         {"round", state.round},
              {"time_called", state.time_called},  {"doubles", state.doubles},
              {"winner", seat_json(state.winner)}, {"pot", state.pot},
              {"deeds", Json::object()},           {"tasks", Json::array()}};
    json.update(throw_json(state.dice));
    for (int at = 0; at < state.seats; ++at) {
        const Player& player = state.players[seat_at(at)];
        json["players"].push_back(player_json(player, {{"out_order", player.out_order}}));
        for (const Square deed : player.deeds)
            json["deeds"][std::to_string(deed)] = deed_json(rules_, state, deed);
    }
    for (const Deck deck : both_decks) {
        Json undrawn = Json::array();
        for (int card = 0; card < cards_per_deck; ++card) {
            if ((state.deck(deck).undrawn & card_bit(card)) != 0)
                undrawn.push_back(card_id(rules_.board.cards(deck)[card]));
        }
        json["decks"][std::string(name_in(deck_names, deck))] = {
            {"undrawn", undrawn}, {"jail_card_holder", seat_json(state.deck(deck).jail_card_holder)}};
    }
    for (const Task& task : state.tasks) json["tasks"].push_back(task_json(task, state.seats));
    return json;
}

State Codec::read_state(const Field& field, int seats) const {
    State state{.seats = seats,
                .turn = read_seat(field["turn"], seats),
                .winner = read_seat_or_none(field, "winner", seats),
                .time_called = read_flag(field, "time_called"),
                .doubles = field["doubles"].integer(0, doubles_to_jail),
                .round = field["round"].integer(1, 2 * most_rounds),
                .pot = field["pot"].integer(0, 5 * most_cash)};
    if (field.find("dice")) state.dice = read_throw(field);
    int at = 0;
    for (const Field& player : field["players"].items(seats, seats))
        state.players[seat_at(at++)] = read_saved_player(player);
    read_deeds(field["deeds"], rules_, state);
    for (const Deck deck : both_decks) {
        state.deck(deck) =
            read_deck(field["decks"][name_in(deck_names, deck)], rules_.board.cards(deck), seats);
    }
    for (const Field& task : field["tasks"].items(0, decltype(state.tasks)::capacity)) {
        state.tasks.push_back(read_task(task, seats));
    }
    require_valid(field, rules_, state);
    return state;
}

}  // namespace parlor::monopoly

// A state as the protocol shows it, and a position to start from.
#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/rules/names.hpp"
#include "monopoly/session/codec.hpp"
#include "monopoly/session/values.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

void give_jail_cards(const Field& count, const Board& board, State& state, Seat seat) {
    int wanted = count.integer(0, 2);
    for (const Deck deck : both_decks) {
        DeckState& pile = state.deck(deck);
        if (wanted == 0 || pile.jail_card_holder != Seat::none) continue;
        pile.jail_card_holder = seat;
        pile.undrawn ^= jail_card_bit(board, deck);
        --wanted;
    }
    if (wanted > 0) count.fail(msg("there are only two jail cards"));
}

void read_starting_player(const Field& entry, const Board& board, State& state, Seat seat) {
    entry.allow_only(
        {"cash", "square", "in_jail", "jail_turns", "jail_cards", "bankrupt", "speed_die", "first_lap"});
    Player& player = state.players[seat];
    if (const auto bankrupt = entry.find("bankrupt"); bankrupt && bankrupt->boolean()) {
        player = {.out_order = static_cast<std::uint8_t>(state.seats - players_left(state) + 1)};
    }
    if (const auto cash = entry.find("cash")) player.cash = cash->integer(0, most_cash);
    if (const auto square = entry.find("square")) player.square = read_square(*square);
    if (const auto jailed = entry.find("in_jail")) player.in_jail = jailed->boolean();
    if (const auto turns = entry.find("jail_turns")) {
        player.jail_turns = static_cast<std::uint8_t>(turns->integer(0, rolls_in_jail - 1));
    }
    player.speed_die = read_flag(entry, "speed_die");
    const std::optional<Field> first_lap = entry.find("first_lap");
    player.first_lap = first_lap ? first_lap->boolean() : player.first_lap && !player.speed_die;
    if (const auto cards = entry.find("jail_cards")) give_jail_cards(*cards, board, state, seat);
}

Json pending_details(const State& state) {
    return std::visit(
        Overloaded{
            [](const task::Buy& buy) { return Json{{"square", buy.square}}; },
            [](const task::Auction& auction) {
                return Json{{"square", auction.square},
                            {"high_bid", auction.high_bid},
                            {"bidder", seat_json(auction.bidder)}};
            },
            [](const task::Debt& debt) {
                return Json{{"amount", debt.payment.amount}, {"creditor", seat_json(debt.payment.payee)}};
            },
            [](const task::Trade& trade) {
                Json offer = offer_json(trade.offer);
                offer.erase("to");
                offer["counters_left"] = trade.counters_left;
                return Json{{"offer", offer}};
            },
            [](const task::Lift& lift) { return Json{{"deeds", squares_json(lift.deeds)}}; },
            [](const task::Draw& draw) { return Json{{"deck", name_in(deck_names, draw.deck)}}; },
            [&](const task::ChooseMove&) { return Json{{"steps", squares_json(move_choices(state.dice))}}; },
            [&](const task::Throw&) {
                return dice_due(state) == 3 ? Json{{"speed_die", true}} : Json::object();
            },
            [](const auto&) { return Json::object(); }},
        state.tasks.back());
}

Json pending_json(const State& state) {
    const Prompt asked = prompt(state);
    Json json =
        parlor::pending_json(pending(state), asked == Prompt::none ? "" : name_in(prompt_names, asked));
    if (!state.tasks.empty()) json.update(pending_details(state));
    return json;
}

}  // namespace

State Codec::first_state(const Setup& setup, const Field* position) const {
    const auto seats = static_cast<int>(setup.seats.size());
    const Random random(setup.seed, Stream::setup, 0);
    if (position == nullptr) return new_game(rules_, seats, random);

    Rules undealt = rules_;
    undealt.options.dealt_deeds = 0;
    State state = new_game(undealt, seats, random);
    position->allow_only({"turn", "round", "players", "deeds", "time_called"});
    state.time_called = read_flag(*position, "time_called");
    if (const auto turn = position->find("turn")) state.turn = read_seat(*turn, seats);
    if (const auto round = position->find("round")) state.round = round->integer(1, most_rounds);
    if (const auto players = position->find("players")) {
        int at = 0;
        for (const Field& entry : players->items(seats, seats))
            read_starting_player(entry, rules_.board, state, seat_at(at++));
    }
    if (const auto deeds = position->find("deeds")) read_deeds(*deeds, rules_, state);
    require_valid(*position, rules_, state);
    return state;
}

Json Codec::describe(const State& state, SeatSet /*in_sight*/) const {
    Json json{{"turn", index(state.turn)},
              {"round", state.round},
              {"dice", roll_json(state.dice)},
              {"speed", speed_json(state.dice)},
              {"time_called", state.time_called},
              {"pending", pending_json(state)},
              {"bank", {{"houses", state.bank_houses}, {"hotels", state.bank_hotels}, {"pot", state.pot}}}};
    for (int at = 0; at < state.seats; ++at) {
        const Player& player = state.players[seat_at(at)];
        json["players"].push_back(player_json(
            player, {{"jail_cards", state.jail_cards(seat_at(at))}, {"bankrupt", player.bankrupt()}}));
    }
    for (const Square deed : rules_.board.deeds)
        json["deeds"][std::to_string(deed)] = deed_json(rules_, state, deed);
    return json;
}

}  // namespace parlor::monopoly

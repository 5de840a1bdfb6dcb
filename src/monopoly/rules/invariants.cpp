#include "monopoly/rules/invariants.hpp"

#include "core/overloaded.hpp"
#include "monopoly/rules/limits.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

using Fault = std::optional<Message>;

Fault player_fault(const Rules& rules, const State& state, Seat seat) {
    const Player& player = state.players[seat];
    if (player.cash < 0) return msg("seat {seat} has negative cash", {{"seat", index(seat)}});
    if (player.in_jail && player.square != jail_square)
        return msg("seat {seat} is in jail but not on square 10", {{"seat", index(seat)}});
    if (!player.in_jail && player.jail_turns > 0)
        return msg("seat {seat} has jail turns but is not in jail", {{"seat", index(seat)}});
    const bool owes_fine = state.tasks.empty() || (seat == state.turn && state.tasks.size() > 1);
    if (player.jail_turns >= rolls_in_jail && !owes_fine)
        return msg("seat {seat} has been in jail too long", {{"seat", index(seat)}});
    if (player.bankrupt() &&
        (player.cash > 0 || player.in_jail || !player.deeds.empty() || state.jail_cards(seat) > 0)) {
        return msg("seat {seat} is bankrupt but has cash, deeds or a jail card, or is in jail",
                   {{"seat", index(seat)}});
    }
    if (player.speed_die && !rules.options.speed_die)
        return msg("seat {seat} throws the speed die, but the option speed_die is off",
                   {{"seat", index(seat)}});
    if (player.first_lap && rules.options.first_lap_buying)
        return msg("seat {seat} may not buy yet, but the option first_lap_buying is on",
                   {{"seat", index(seat)}});
    if (player.first_lap && player.speed_die)
        return msg("seat {seat} throws the speed die during its first lap", {{"seat", index(seat)}});
    return std::nullopt;
}

Fault square_fault(const Rules& rules, const State& state, Square square) {
    int owners = 0;
    for (int at = 0; at < state.seats; ++at)
        owners += state.players[seat_at(at)].deeds.contains(square) ? 1 : 0;
    if (owners > (rules.board[square].is_deed() ? 1 : 0))
        return msg("square {square} has too many owners", {{"square", square}});
    if (owners == 0 && state.mortgaged.contains(square))
        return msg("square {square} is mortgaged but has no owner", {{"square", square}});

    const int level = state.level(square);
    if (level == 0) return std::nullopt;
    if (!rules.board.streets.contains(square))
        return msg("square {square} has buildings but is not a street", {{"square", square}});
    if (level > rules.options.hotel_level())
        return msg("square {square} has too many buildings", {{"square", square}});
    const SquareSet group = rules.board.group_of(square);
    if (owners == 0 || !state.players[state.owner(square)].deeds.includes(group)) {
        return msg("square {square} has buildings, but nobody owns its whole group", {{"square", square}});
    }
    if (!(group & state.mortgaged).empty())
        return msg("square {square} has buildings in a group with a mortgage", {{"square", square}});
    for (const Square street : group) {
        if (rules.options.even_building && state.level(street) < level - 1)
            return msg("square {square} is built unevenly", {{"square", square}});
    }
    return std::nullopt;
}

Fault supply_fault(const Rules& rules, const State& state) {
    const Buildings out =
        rules.options.limited_buildings ? buildings_on(rules, state, rules.board.streets) : Buildings{};
    if (out.houses > house_stock || out.houses + state.bank_houses != house_stock) {
        return msg_n("{count} house is built, and the game has {stock} in all",
                     "{count} houses are built, and the game has {stock} in all", out.houses,
                     {{"stock", house_stock}});
    }
    if (out.hotels > hotel_stock || out.hotels + state.bank_hotels != hotel_stock) {
        return msg_n("{count} hotel is built, and the game has {stock} in all",
                     "{count} hotels are built, and the game has {stock} in all", out.hotels,
                     {{"stock", hotel_stock}});
    }
    if (state.pot < 0 || (state.pot > 0 && !rules.options.free_parking_pot))
        return msg("the pot is impossible");
    for (const Deck deck : both_decks) {
        const DeckState& pile = state.deck(deck);
        if (pile.jail_card_holder != Seat::none && (pile.undrawn & jail_card_bit(rules.board, deck)) != 0) {
            return msg("a jail card is both held and in its deck");
        }
    }
    return std::nullopt;
}

/// Whether a player can owe money for the payment's cause. Rent and tax must also name their square.
bool has_cause_of_debt(const Payment& payment) {
    switch (payment.cause) {
        case Cause::rent:
        case Cause::tax: return payment.square != no_square;
        case Cause::card:
        case Cause::jail_fine:
        case Cause::mortgage_fee: return true;
        default: return false;
    }
}

bool auction_is_valid(const State& state, const task::Auction& auction) {
    if (!state.playing(auction.asked) || auction.passed[auction.asked]) return false;
    for (int at = 0; at < state.seats; ++at) {
        const Seat seat = seat_at(at);
        if (state.players[seat].first_lap && (!auction.passed[seat] || seat == auction.bidder)) return false;
    }
    if (auction.bidder == Seat::none) return auction.high_bid == 0;
    return auction.bidder != auction.asked && state.playing(auction.bidder) && auction.high_bid > 0 &&
           state.players[auction.bidder].cash >= auction.high_bid;
}

/// Whether the task makes sense, and at this depth: one task ends the turn, and some never wait under others.
bool task_is_valid(const Rules& rules, const State& state, std::size_t depth) {
    const bool bottom = depth == 0;
    const bool top = depth + 1 == state.tasks.size();
    const Player& mover = state.players[state.turn];
    const auto for_sale = [&](Square square) {
        return square != no_square && rules.board[square].is_deed() && state.owner(square) == Seat::none;
    };
    const auto payable = [&](const Payment& payment) {
        return !bottom && payment.amount > 0 && state.playing(payment.payer) &&
               (payment.payee == Seat::none || state.playing(payment.payee)) && has_cause_of_debt(payment);
    };
    if (bottom && mover.bankrupt() != std::holds_alternative<task::PassTurn>(state.tasks[0])) return false;
    return std::visit(
        Overloaded{
            [&](const task::StartRoll&) { return bottom; }, [&](const task::EndTurn&) { return bottom; },
            [&](const task::FinishMove&) { return bottom && !top; },
            [&](const task::PassTurn&) { return bottom && !top; },
            [&](const task::Buy& buy) {
                return top && !bottom && !mover.bankrupt() && !mover.first_lap && for_sale(buy.square);
            },
            [&](const task::Auction& auction) {
                return top && !bottom && for_sale(auction.square) && auction_is_valid(state, auction);
            },
            [&](const task::Debt& debt) { return payable(debt.payment); },
            [&](const task::Charge& charge) { return !top && payable(charge.payment); },
            [&](const task::Trade& trade) {
                return top && !bottom && state.playing(trade.offer.from) &&
                       !check_offer(rules, state, trade.offer);
            },
            [&](const task::Lift& lift) {
                return !bottom && state.playing(lift.seat) &&
                       (state.players[lift.seat].deeds & state.mortgaged).includes(lift.deeds);
            },
            [&](const task::Throw& dice) {
                if (!dice.for_utility) return top && bottom;
                return top && !bottom && rules.board[mover.square].kind == SquareKind::utility &&
                       earns_rent(rules, state, mover.square);
            },
            [&](const task::Draw& draw) {
                return top && !bottom && !mover.bankrupt() && state.deck(draw.deck).undrawn != 0;
            },
            [&](const task::LeaveJail&) { return depth == 1 && !top && mover.in_jail && state.dice.valid(); },
            [&](const task::ChooseMove&) {
                return top && depth == 1 && dice_due(state) == 3 && !move_choices(state.dice).empty();
            },
            [&](const task::BonusMove&) { return depth == 1 && !top && mover.speed_die; },
            [&](const task::SellEstate& estate) {
                bool valid = !top && !bottom && !estate.deeds.empty() && estate.bankrupt != Seat::none;
                for (const Square deed : estate.deeds) valid = valid && for_sale(deed);
                return valid;
            }},
        state.tasks[depth]);
}

Fault flow_fault(const Rules& rules, const State& state) {
    if (rules.options.round_limit > 0 && state.round > rules.options.round_limit) {
        return msg("the round is past the round limit");
    }
    if (state.dice.count() == 3 && !rules.options.speed_die)
        return msg("the speed die has been thrown, but the option speed_die is off");
    if (state.tasks.empty())
        return state.playing(state.winner) ? Fault{} : msg("the game is over without a winner");
    if (state.winner != Seat::none) return msg("the game has a winner but is not over");
    if (players_left(state) < 2) return msg("fewer than two players are left");
    if (state.tasks.size() == 1 && !state.playing(state.turn)) return msg("it is a bankrupt player's turn");
    for (std::size_t depth = 0; depth < state.tasks.size(); ++depth) {
        if (!task_is_valid(rules, state, depth))
            return msg("task {index} is impossible here", {{"index", std::to_string(depth)}});
    }
    return std::nullopt;
}

}  // namespace

Fault find_fault(const Rules& rules, const State& state) {
    for (int at = 0; at < state.seats; ++at) {
        if (Fault fault = player_fault(rules, state, seat_at(at))) return fault;
    }
    for (Square square = 0; square < square_count; ++square) {
        if (Fault fault = square_fault(rules, state, square)) return fault;
    }
    if (Fault fault = supply_fault(rules, state)) return fault;
    return flow_fault(rules, state);
}

}  // namespace parlor::monopoly

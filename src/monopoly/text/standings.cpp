#include "monopoly/text/standings.hpp"

#include "monopoly/text/items.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {

Seat next_local_bidder(const GameInfo& game, const TableView& state, const task::Auction& auction) {
    for (int step = 0; step < state.seats; ++step) {
        const Seat seat = seat_at((index(auction.asked) + step) % state.seats);
        if (game.is_local(seat) && state.playing(seat) && !auction.passed[seat]) return seat;
    }
    return Seat::none;
}

Message standing_in_auction(const GameInfo& game, const TableView& state, const task::Auction& auction,
                            Seat seat) {
    const Argument player{"player", game.name(seat)};
    if (seat == auction.bidder) return msg("{player} has the high bid.", {player});
    if (state.players[seat].first_lap) return msg("{player} may not bid on the first lap.", {player});
    return auction.passed[seat] ? msg("{player} has passed.", {player})
                                : msg("{player} is still bidding.", {player});
}

Seat acting_seat(const GameInfo& game, const TableView& shown) {
    if (shown.winner != Seat::none) return shown.winner;
    const auto* trade = shown.waiting_for<task::Trade>();
    const bool haggling = trade != nullptr && game.between_bots(trade->offer);
    return prompt(shown) == Prompt::none || haggling ? shown.turn : pending(shown).seat;
}

Money winning_worth(const Rules& rules, const TableView& state) {
    return state.time_called ? net_worth(rules, state, ranking(rules, state)[0])
                             : rules.options.net_worth_goal;
}

Message worth_of(const GameInfo& game, const TableView& state, Seat seat) {
    const Money goal = game.rules.options.net_worth_goal;
    const Argument amount{"amount", dollars(net_worth(game.rules, state, seat))};
    return goal == 0 ? msg("Worth {amount}", {amount})
                     : msg("{amount} of {goal}", {amount, {"goal", dollars(goal)}});
}

Message who_leads(const GameInfo& game, const TableView& state) {
    const Seat leader = ranking(game.rules, state)[0];
    return msg("{player} leads, with a net worth of {amount}.",
               {{"player", game.name(leader)}, {"amount", dollars(net_worth(game.rules, state, leader))}});
}

Message bank_stock(const GameInfo& game, const TableView& state) {
    if (!game.rules.options.limited_buildings) return msg("The Bank never runs out of buildings.");
    return msg("The Bank has {houses} and {hotels} left.", {{"houses", counted_houses(state.bank_houses)},
                                                            {"hotels", counted_hotels(state.bank_hotels)}});
}

}  // namespace parlor::monopoly

#include "monopoly/bots/reasons/facts.hpp"

#include <algorithm>

#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/rules/limits.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {

Facts::Facts(const Situation& situation, const Action& move)
    : now(situation), action(move), cash(situation.me().cash) {
    if (const auto* sale = now.state.waiting_for<task::Buy>()) on_sale = sale->square;
    if (const auto* auction = now.state.waiting_for<task::Auction>()) on_sale = auction->square;
    if (action.verb == Verb::move) on_sale = (now.me().square + action.steps) % square_count;
}

const SquareInfo& Facts::deed() const {
    PARLOR_ASSERT(on_sale != no_square);
    return now.rules.board[on_sale];
}

Money Facts::high_bid() const {
    const auto* auction = now.state.waiting_for<task::Auction>();
    return auction == nullptr ? 0 : auction->high_bid;
}

Money Facts::most_a_rival_can_bid() const {
    const auto* auction = now.state.waiting_for<task::Auction>();
    Money most = 0;
    for (const Seat rival : rivals_of(now.state, now.seat)) {
        if (auction == nullptr || !auction->passed[rival])
            most = std::max(most, raisable(now.rules, now.state, rival));
    }
    return most;
}

Money Facts::debt() const {
    const task::Debt* owed = debt_behind_trade(now.state);
    return owed != nullptr && owed->payment.payer == now.seat ? owed->payment.amount : 0;
}

Money Facts::raised() const {
    return after_action(now.rules, now.state, action).players[now.seat].cash - cash;
}

Money Facts::top_rival_rent() const {
    Money top = 0;
    for (const Square square : rival_deeds(now.state, now.seat)) {
        // No roll can make a utility dearer than this.
        const int most_pips = now.rules.options.speed_die ? 15 : 12;
        top = std::max(top, rent_due(now.rules, now.state, now.seat, square, most_pips));
    }
    return top;
}

Offer Facts::offered_terms() const {
    const auto* trade = now.state.waiting_for<task::Trade>();
    return trade == nullptr ? Offer{now.seat, now.seat} : trade->offer.turned_round();
}

Offer Facts::own_terms() const {
    if (action.verb == Verb::offer) return {now.seat, action.to, action.give, action.get};
    const Offer offered = offered_terms();
    return action.verb == Verb::counter ? Offer{now.seat, offered.to, action.give, action.get} : offered;
}

Money Facts::cash_after(const Offer& terms) const {
    return cash - payment_in(terms) - transfer_fees(now.rules, now.state, terms.get.deeds);
}

Money Facts::value_of(const Bundle& bundle) const {
    return bundle.cash + face_value(now.rules, now.state, bundle.deeds);
}

Money Facts::top_rent_gained(Seat owner, SquareSet given, SquareSet received) const {
    const SquareSet held = now.state.players[owner].deeds;
    return top_rent_of(whole_groups(now.rules.board, (held - given) | received) -
                       whole_groups(now.rules.board, held));
}

Money Facts::top_rent_of(SquareSet streets) const {
    Money top = 0;
    for (const Square street : streets) top = std::max(top, now.rules.board[street].rent.back());
    return top;
}

}  // namespace parlor::monopoly::bots

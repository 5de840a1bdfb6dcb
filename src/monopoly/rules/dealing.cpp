// Auctions and trades.
#include "monopoly/rules/referee.hpp"

namespace parlor::monopoly {

void Referee::open_auction(Square square, Seat first) {
    task::Auction auction{.square = square};
    Seat seat = first;
    do {
        auction.passed[seat] = state_.players[seat].first_lap;
        if (auction.asked == Seat::none && !auction.passed[seat]) auction.asked = seat;
        seat = next_playing(state_, seat);
    } while (seat != first);
    if (auction.asked == Seat::none) return;
    push(auction);
    emit(event::AuctionOpened{square});
}

void Referee::answer_auction(Seat seat, const Action& action) {
    auto& auction = std::get<task::Auction>(state_.tasks.back());
    if (action.verb == Verb::bid) {
        auction.high_bid = action.amount;
        auction.bidder = seat;
        emit(event::BidPlaced{seat, action.amount});
    } else {
        auction.passed[seat] = true;
        emit(event::Passed{seat});
    }
    for (Seat next = next_playing(state_, seat); next != seat; next = next_playing(state_, next)) {
        if (!auction.passed[next] && next != auction.bidder) {
            auction.asked = next;
            return;
        }
    }
    const auto result = pop<task::Auction>();
    if (result.bidder == Seat::none) {
        emit(event::Unsold{result.square});
    } else {
        buy(result.bidder, result.square, result.high_bid, true);
    }
}

void Referee::offer(const Offer& terms, int counters_left) {
    push(task::Trade{terms, counters_left});
    emit(event::Offered{terms, counters_left < most_counters});
}

void Referee::accept() {
    const Offer terms = pop<task::Trade>().offer;
    const auto* debt = state_.waiting_for<task::Debt>();
    const Seat debtor = debt != nullptr ? debt->payment.payer : Seat::none;

    state_.players[terms.from].cash += terms.get.cash - terms.give.cash;
    state_.players[terms.to].cash += terms.give.cash - terms.get.cash;
    hand_over_deeds(terms.from, terms.to, terms.give.deeds);
    hand_over_deeds(terms.to, terms.from, terms.get.deeds);
    if (terms.give.jail_cards > 0 && terms.get.jail_cards > 0) {
        // Each side holds one card, and handing them over in turn would send the same card back.
        std::swap(state_.decks[0].jail_card_holder, state_.decks[1].jail_card_holder);
    } else {
        hand_over_jail_cards(terms.from, terms.to, terms.give.jail_cards);
        hand_over_jail_cards(terms.to, terms.from, terms.get.jail_cards);
    }
    emit(event::Traded{terms});
    announce_groups(terms.from, terms.get.deeds);
    announce_groups(terms.to, terms.give.deeds);

    queue_fees_and_lift(terms.to, terms.give.deeds, terms.to != debtor);
    queue_fees_and_lift(terms.from, terms.get.deeds, terms.from != debtor);
}

void Referee::queue_fees_and_lift(Seat seat, SquareSet received, bool may_lift) {
    const SquareSet mortgaged = received & state_.mortgaged;
    if (mortgaged.empty()) return;
    if (may_lift) push(task::Lift{seat, mortgaged});
    push(task::Charge{{seat, Seat::none, transfer_fees(rules_, state_, mortgaged), Cause::mortgage_fee}});
}

}  // namespace parlor::monopoly

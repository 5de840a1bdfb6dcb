#include "monopoly/bots/expert/auctions.hpp"

#include <algorithm>

#include "monopoly/bots/decisions/buying.hpp"
#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/search/bankruptcy_risk.hpp"
#include "monopoly/bots/search/lookahead.hpp"

namespace parlor::monopoly::bots {
namespace {

class AuctionModel {
public:
    AuctionModel(const Evaluator& evaluator, const Rules& rules, const State& state)
        : evaluator_(evaluator), rules_(rules), state_(state), auction_(*state.waiting_for<task::Auction>()) {
        for (const Seat seat : SeatSet::first(state.seats)) {
            if (!state.playing(seat) || auction_.passed[seat]) continue;
            bidders_.insert(seat);
            funds_[seat] = funds_without_selling(rules, state, seat);
        }
        for (const Seat seat : bidders_) limits_[seat] = limit_of(seat);
    }

    Lines endings(Seat bot) const {
        const Money price = rules_.board[auction_.square].price;
        PerSeat<Money> timid = limits_;
        PerSeat<Money> keen = limits_;
        for (const Seat rival : bidders_ - SeatSet{bot}) {
            timid[rival] = std::min(limits_[rival], price);
            keen[rival] = std::max(limits_[rival], std::min(price, funds_[rival]));
        }
        return {{ending(timid), 1.F / 3}, {ending(limits_), 1.F / 3}, {ending(keen), 1.F / 3}};
    }

private:
    /// The other bidder who has most of the group, or else most cash; Seat::none if there is no other.
    Seat chief_rival(Seat seat) const {
        const auto interest = [&](Seat rival) {
            const SquareSet held = state_.players[rival].deeds & rules_.board.group_of(auction_.square);
            return std::tuple(funds_[rival] > auction_.high_bid || rival == auction_.bidder, held.size(),
                              funds_[rival]);
        };
        Seat chief = Seat::none;
        for (const Seat rival : bidders_ - SeatSet{seat}) {
            if (chief == Seat::none || interest(rival) > interest(chief)) chief = rival;
        }
        return chief;
    }

    Money limit_of(Seat seat) const {
        const Seat rival = chief_rival(seat);
        const auto chance_if = [&](Seat winner, Money bid) {
            const Money paid = winner == Seat::none ? 0 : std::min(bid, funds_[winner]);
            return evaluator_.chances(auction_won(rules_, state_, winner, paid))[seat];
        };
        // A mortgage on the deed repays any bid up to this.
        const Money sure = std::min(funds_[seat], rules_.board[auction_.square].mortgage_value());
        const auto is_worth = [&](Money bid) {
            return bid <= sure || chance_if(seat, bid) >= chance_if(rival, bid);
        };
        return std::max(sure, bisect(rounded_down(sure), rounded_down(funds_[seat]), round_sum, is_worth));
    }

    State ending(const PerSeat<Money>& limits) const {
        Seat winner = auction_.bidder;
        Money highest = winner == Seat::none ? 0 : std::max(auction_.high_bid, limits[winner]);
        Money price = auction_.high_bid;
        for (const Seat seat : bidders_) {
            if (seat == auction_.bidder || limits[seat] <= auction_.high_bid) continue;
            const Money beaten = std::min(limits[seat], highest);
            if (limits[seat] > highest) winner = seat;
            highest = std::max(highest, limits[seat]);
            price = std::max(price, std::min(highest, beaten + round_sum));
        }
        return auction_won(rules_, state_, winner, price);
    }

    const Evaluator& evaluator_;
    const Rules& rules_;
    const State& state_;
    const task::Auction& auction_;
    SeatSet bidders_;
    PerSeat<Money> funds_;
    PerSeat<Money> limits_;
};

/// A purchase or a bid, after the mortgages that pay for it.
struct Purchase {
    Move first;
    State after;
};

Purchase purchase(const Situation& now, const Move& move, Money cost) {
    Purchase made{move, now.state};
    const SquareSet deeds =
        now.spare_funds() >= cost ? now.spare_deeds() : mortgageable(now.rules, now.state, now.seat);
    while (const auto raise = raise_from(now.rules, made.after, now.seat, cost, deeds)) {
        if (made.first.action == move.action) made.first = {*raise, {}};
        apply(now.rules, made.after, *raise);
    }
    apply(now.rules, made.after, move.action);
    return made;
}

}  // namespace

Lines auction_endings(const Search& search, const Situation& now, const State& state) {
    if (prompt(state) != Prompt::bid) return {{state}};
    return AuctionModel(search.evaluator(), now.rules, state).endings(now.seat);
}

Choices buying_choices(const Search& search, const Situation& now, const Move& usual) {
    const Square deed = now.state.waiting_for<task::Buy>()->square;
    const Money price = now.rules.board[deed].price;
    const bool usually_declines = usual.action.verb == Verb::decline;
    const Lines declined = auction_endings(search, now, after_action(now.rules, now.state, {Verb::decline}));
    Choices choices{{usually_declines ? usual : Move{{Verb::decline}, {}}, declined, 0, usually_declines}};
    if (funds_without_selling(now.rules, now.state, now.seat) < price) return choices;

    const Purchase bought = purchase(now, {{Verb::buy}, {}}, price);
    if (usually_declines && risks_bankruptcy(now, bought.after, declined.back().state)) return choices;
    choices.push_back({usually_declines ? bought.first : usual, {{bought.after}}, 0, !usually_declines});
    return choices;
}

Choices bidding_choices(const Search& search, const Situation& now, const Move& usual) {
    const task::Auction& auction = *now.state.waiting_for<task::Auction>();
    const bool usually_passes = usual.action.verb == Verb::pass;
    const Lines passed = auction_endings(search, now, after_action(now.rules, now.state, {Verb::pass}));
    Choices choices{{usually_passes ? usual : Move{{Verb::pass}, {}}, passed, 0, usually_passes}};

    const Money bid = usual.action.verb == Verb::bid
                          ? usual.action.amount
                          : std::min(usual_bid(now), rounded_down(now.spare_funds()));
    if (bid <= auction.high_bid ||
        (usually_passes &&
         risks_bankruptcy(now, auction_won(now.rules, now.state, now.seat, bid), now.state)))
        return choices;
    const Purchase made = purchase(now, {{.verb = Verb::bid, .amount = bid}, {}}, bid);
    choices.push_back({made.first.action == usual.action ? usual : made.first,
                       auction_endings(search, now, made.after), 0, !usually_passes});
    return choices;
}

}  // namespace parlor::monopoly::bots

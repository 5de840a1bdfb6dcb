#include "monopoly/bots/buying.hpp"

#include <algorithm>

#include "monopoly/bots/outlook.hpp"
#include "monopoly/bots/raising.hpp"
#include "monopoly/bots/trial.hpp"

namespace parlor::monopoly::bots {
namespace {

std::string_view reason_to_want(Role role, std::string_view otherwise) {
    switch (role) {
        case Role::completes: return "it completes the group";
        case Role::blocks: return "it keeps a rival from completing the group";
        case Role::adds: return "it adds to a group already begun";
        default: return otherwise;
    }
}

float budget(const Situation& now, Role role) {
    const float funds = now.style.mortgages_to_buy ? now.spare_funds() : now.me().cash;
    return role >= Role::blocks ? funds
                                : funds - now.style.buying_reserve - now.style.caution * now.exposure();
}

/// The rival who is still bidding and has most of the group, or Seat::none.
Seat likeliest_winner(const Situation& now, const task::Auction& auction) {
    const SquareSet group = now.rules.board.group_of(auction.square);
    const auto interest = [&](Seat rival) {
        const Player& player = now.state.players[rival];
        return std::pair((player.deeds & group).size(), player.cash);
    };
    Seat likeliest = Seat::none;
    for (const Seat rival : rivals_of(now.state, now.seat)) {
        if (auction.passed[rival]) continue;
        if (likeliest == Seat::none || interest(rival) > interest(likeliest)) likeliest = rival;
    }
    return likeliest;
}

/// The game once the auction has gone to `winner` at this price. Cash may be below zero, for mortgages to
/// make up.
State after_auction(const Situation& now, Seat winner, Money bid) {
    State state = now.state;
    auto& auction = std::get<task::Auction>(state.tasks.back());
    auction.passed.values.fill(true);
    auction.bidder = winner;
    auction.high_bid = bid;
    apply(now.rules, state, Action{Verb::pass});
    return state;
}

struct Appraisal {
    bool worth_it = false;
    bool by_playouts = false;  ///< They overruled the valuation.
};

/// Whether winning at this price is better than leaving the deed to a rival at the same price.
Appraisal appraise(const Situation& now, const task::Auction& auction, Money bid) {
    const auto standing_if_won_by = [&](Seat winner) {
        State after = now.state;
        if (winner != Seat::none) after.players[winner].deeds.insert(auction.square);
        const Outlook outlook(now.rules, after, now.odds, now.style.foresight);
        return outlook.standing(outlook.worths({winner, Seat::none, bid}), now.seat);
    };
    const Seat rival = likeliest_winner(now, auction);
    const float estimate = standing_if_won_by(now.seat) - standing_if_won_by(rival);
    // At half the price or less, a mortgage alone would repay the bid.
    if (bid <= now.rules.board[auction.square].mortgage_value() || !is_doubtful(now, estimate))
        return {estimate >= 0};
    const float gain =
        Trial(now, after_auction(now, rival, bid)).gain(after_auction(now, now.seat, bid), estimate);
    return {gain >= 0, (gain >= 0) != (estimate >= 0)};
}

/// A step that ends the auction soon: half the price to open, then a tenth of the price or more.
Money next_step(Money price, Money high_bid) {
    const Money step = std::max({round_sum, price / 10, high_bid / 7});
    return rounded_down(std::max(price / 2, high_bid + step) + round_sum - 1);
}

/// The move, or the mortgage that comes first if cash falls short of `cost`, which is within the budget.
Move paying(const Situation& now, Money cost, const Move& move) {
    const auto raise = raise_from(now.rules, now.state, now.seat, cost, now.spare_deeds());
    return raise ? Move{*raise, "it raises cash for the deed on sale"} : move;
}

}  // namespace

Move buy_or_decline(const Situation& now, Square deed) {
    const Money price = now.rules.board[deed].price;
    const Role role = role_of(now.rules.board, now.state, now.seat, deed);
    if (price > budget(now, role)) {
        return {{Verb::decline}, price > now.me().cash ? "cash is short" : "it would leave too little cash"};
    }
    return paying(now, price, {{Verb::buy}, reason_to_want(role, "it will earn rent, and can be traded")});
}

Move bid_or_pass(const Situation& now, const task::Auction& auction) {
    const Money price = now.rules.board[auction.square].price;
    const Role role = role_of(now.rules.board, now.state, now.seat, auction.square);
    const Money affordable = rounded_down(budget(now, role));
    const Money cap =
        rounded_down(price * (role >= Role::blocks ? now.style.key_bid_cap : now.style.bid_cap));
    const Money bid = std::min({next_step(price, auction.high_bid), cap, affordable});
    if (affordable <= auction.high_bid) return {{Verb::pass}, "a higher bid would leave too little cash"};
    const Appraisal appraisal = bid > auction.high_bid ? appraise(now, auction, bid) : Appraisal{};
    if (!appraisal.worth_it) {
        return {{Verb::pass},
                appraisal.by_playouts ? "played out many times, a higher bid does not pay"
                                      : "the deed is not worth a higher bid"};
    }
    const std::string_view reason = appraisal.by_playouts
                                        ? "played out many times, the deed repays this bid"
                                        : reason_to_want(role, "the deed is worth this much");
    return paying(now, bid, {{.verb = Verb::bid, .amount = bid}, reason});
}

}  // namespace parlor::monopoly::bots

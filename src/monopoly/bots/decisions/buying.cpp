#include "monopoly/bots/decisions/buying.hpp"

#include <algorithm>

#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/evaluation/evaluation.hpp"
#include "monopoly/bots/search/bankruptcy_risk.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/bots/search/rollout_comparison.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

float buying_budget(const Situation& now, DeedRole role) {
    const float funds = now.style.mortgages_to_buy ? now.spare_funds() : now.me().cash;
    return is_key(role) ? funds
                        : funds - now.bonus_rent() - now.style.buying_reserve -
                              now.style.rent_reserve_turns * now.expected_rent();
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

/// The game if the bot declines the deed. Left unsold it would be a safe end for bonus moves, but an auction
/// will sell it.
State without_buying(const Situation& now) {
    if (!now.rules.options.speed_die || !now.rules.options.auctions) return now.state;
    const State declined = after_action(now.rules, now.state, {Verb::decline});
    const Situation bidding = now.in(declined, now.memory);
    return after_auction(bidding, likeliest_winner(bidding, *declined.waiting_for<task::Auction>()), 0);
}

struct Appraisal {
    bool worth_it = false;
    bool by_playouts = false;  ///< Whether playouts overruled the evaluation.
};

/// Whether winning at this price is better than leaving the deed to a rival at the same price.
Appraisal appraise(const Situation& now, const task::Auction& auction, Money bid) {
    const auto standing_if_won_by = [&](Seat winner) {
        State after = now.state;
        if (winner != Seat::none) after.players[winner].deeds.insert(auction.square);
        const Evaluation evaluation(now.rules, after, now.odds, now.style.eval_weights);
        return evaluation.standing(evaluation.worths({winner, Seat::none, bid}), now.seat);
    };
    const Seat rival = likeliest_winner(now, auction);
    const float estimate = standing_if_won_by(now.seat) - standing_if_won_by(rival);
    // At half the price or less, a mortgage alone would repay the bid.
    if (bid <= now.rules.board[auction.square].mortgage_value() || !is_close_call(now, estimate))
        return {estimate >= 0};
    const float gain = RolloutComparison(now, after_auction(now, rival, bid))
                           .gain(after_auction(now, now.seat, bid), estimate);
    return {gain >= 0, (gain >= 0) != (estimate >= 0)};
}

/// Returns `move`, or the mortgage that must come first if cash is short of `cost`.
Move paying_by_mortgages(const Situation& now, Money cost, const Move& move) {
    const auto raise = raise_from(now.rules, now.state, now.seat, cost, now.spare_deeds());
    return raise ? Move{*raise, why("raises_for_deed")} : move;
}

/// The game once the bot has mortgaged what `paying_by_mortgages` would.
State funded(const Situation& now, Money cost) {
    State state = now.state;
    while (const auto raise = raise_from(now.rules, state, now.seat, cost, now.spare_deeds()))
        apply(now.rules, state, *raise);
    return state;
}

/// A bid that the deed's own mortgage would repay, together with any loss on raising it.
std::optional<Move> bid_for_free(const Situation& now, const task::Auction& auction) {
    const Money loan = now.rules.board[auction.square].mortgage_value();
    const Money least = auction.high_bid + 1;
    if (least > loan || least > raisable(now.rules, now.state, now.seat)) return std::nullopt;
    if (now.me().cash >= least) {
        return Move{{.verb = Verb::bid, .amount = std::min({usual_bid(now), loan, now.me().cash})},
                    why("mortgage_repays_bid")};
    }
    if (funds_without_selling(now.rules, now.state, now.seat) < least) {
        const Money loss =
            net_worth(now.rules, now.state, now.seat) -
            net_worth(now.rules, raised_at_least_loss(now.rules, now.state, now.seat, least), now.seat);
        // A sale of buildings is wasted if a rival then outbids it.
        if (least + loss > loan || unbeatable_bid(now.rules, now.state, now.seat) > least)
            return std::nullopt;
    }
    return Move{*raise_at_least_loss(now.rules, now.state, now.seat, least), why("raises_for_deed")};
}

/// Whether the only other bidder has bid so much that a debt which follows would end the game.
bool passing_wins(const Situation& now, const task::Auction& auction) {
    const auto is_out = [&](Seat rival) { return rival == auction.bidder || auction.passed[rival]; };
    return std::ranges::all_of(rivals_of(now.state, now.seat), is_out) &&
           played_passively(now.rules, now.state).winner == now.seat;
}

Move bid_by_valuation(const Situation& now, const task::Auction& auction) {
    const Money price = now.rules.board[auction.square].price;
    const DeedRole role = role_of(now.rules.board, now.state, now.seat, auction.square);
    const Money affordable = rounded_down(buying_budget(now, role));
    const Money cap = rounded_down(price * (is_key(role) ? now.style.key_bid_cap : now.style.bid_cap));
    const Money bid = std::min({usual_bid(now), cap, affordable});
    if (affordable <= auction.high_bid) return {{Verb::pass}, why("bid_too_dear")};
    if (bid <= auction.high_bid) return {{Verb::pass}, why("not_worth_more")};
    if (risks_bankruptcy(now, auction_won(now.rules, now.state, now.seat, bid), now.state))
        return {{Verb::pass}, why("bid_risks_bankruptcy")};
    // The bot evaluates the position after its mortgages, so that making them cannot change its mind.
    const State ready = funded(now, bid);
    const Appraisal appraisal = appraise(now.in(ready, now.memory), auction, bid);
    if (!appraisal.worth_it) {
        return {{Verb::pass}, appraisal.by_playouts ? why("rollouts_oppose_bid") : why("not_worth_more")};
    }
    ListedReason reason = reason_to_want(role, why("worth_the_bid"));
    if (now.style.looks_ahead && bid == unbeatable_bid(now.rules, now.state, now.seat))
        reason = why("unbeatable_bid");
    if (appraisal.by_playouts) reason = why("rollouts_favor_bid");
    return paying_by_mortgages(now, bid, {{.verb = Verb::bid, .amount = bid}, reason});
}

/// Whether the bot would win the deed's auction for less than its price.
bool is_cheaper_at_auction(const Situation& now, Money price) {
    if (!now.style.looks_ahead || !now.rules.options.auctions) return false;
    const State declined = after_action(now.rules, now.state, {Verb::decline});
    const Money bid = unbeatable_bid(now.rules, declined, now.seat);
    if (bid >= price) return false;
    // The auction may run to that bid, so the bot must be willing to go so far.
    State contested = declined;
    auto& auction = std::get<task::Auction>(contested.tasks.back());
    auction.high_bid = bid - 1;
    return bid_or_pass(now.in(contested, now.memory), auction).action.verb != Verb::pass;
}

}  // namespace

ListedReason reason_to_want(DeedRole role, ListedReason otherwise) {
    switch (role) {
        case DeedRole::completes: return why("completes_group");
        case DeedRole::blocks: return why("blocks_group");
        case DeedRole::adds: return why("adds_to_group");
        default: return otherwise;
    }
}

Money unbeatable_bid(const Rules& rules, const State& state, Seat seat) {
    PARLOR_ASSERT(prompt(state) == Prompt::bid);
    const task::Auction& auction = *state.waiting_for<task::Auction>();
    Money bid = auction.high_bid + 1;
    for (const Seat rival : rivals_of(state, seat)) {
        if (!auction.passed[rival]) bid = std::max(bid, raisable(rules, state, rival));
    }
    return bid;
}

Money usual_bid(const Situation& now) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::bid);
    const task::Auction& auction = *now.state.waiting_for<task::Auction>();
    const Money price = now.rules.board[auction.square].price;
    const Money step = std::max({round_sum, price / 10, auction.high_bid / 7});
    const Money bid = rounded_down(std::max(price / 2, auction.high_bid + step) + round_sum - 1);
    return now.style.looks_ahead ? std::min(bid, unbeatable_bid(now.rules, now.state, now.seat)) : bid;
}

Move buy_or_decline(const Situation& now, Square deed) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::buy);
    const Money price = now.rules.board[deed].price;
    const DeedRole role = role_of(now.rules.board, now.state, now.seat, deed);
    if (price > buying_budget(now, role)) {
        return {{Verb::decline}, price > now.me().cash ? why("cash_short") : why("price_too_dear")};
    }
    if (is_cheaper_at_auction(now, price)) return {{Verb::decline}, why("cheaper_at_auction")};
    if (risks_bankruptcy(now, after_action(now.rules, funded(now, price), {Verb::buy}), without_buying(now)))
        return {{Verb::decline}, why("risks_bankruptcy")};
    return paying_by_mortgages(now, price, {{Verb::buy}, reason_to_want(role, why("useful_deed"))});
}

Move bid_or_pass(const Situation& now, const task::Auction& auction) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::bid);
    if (!now.style.looks_ahead) return bid_by_valuation(now, auction);
    if (passing_wins(now, auction)) return {{Verb::pass}, why("passing_wins")};
    const Move move = bid_by_valuation(now, auction);
    return move.action.verb == Verb::pass ? bid_for_free(now, auction).value_or(move) : move;
}

}  // namespace parlor::monopoly::bots

#include "monopoly/bots/last_round/last_auction.hpp"

#include "monopoly/bots/decisions/buying.hpp"
#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/last_round/final_count.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

/// Analyses an auction in which the bot must bid or pass.
class LastAuction {
public:
    LastAuction(const Situation& now, const State& state)
        : rules_(now.rules),
          state_(state),
          auction_(*state.waiting_for<task::Auction>()),
          seat_(now.seat),
          least_(auction_.high_bid + 1),
          most_(std::min(raisable(rules_, state, seat_), unbeatable_bid(rules_, state, seat_))) {}

    bool can_bid() const { return most_ >= least_; }

    FinalChances winning_at(Money bid) const { return won_by(seat_, bid); }

    /// The worst result that can follow a pass.
    FinalChances passing() const {
        const FinalChances as_it_stands = won_by(auction_.bidder, auction_.high_bid);
        const std::optional<FinalChances> outbid = worst_if_outbid(auction_.high_bid);
        return outbid && as_it_stands.beats(*outbid) ? *outbid : as_it_stands;
    }

    /// The highest bid that wins the game if it stands.
    std::optional<Money> highest_winning_bid() const {
        if (!can_bid() || !winning_at(least_).is_win()) return std::nullopt;
        return bisect(least_, most_, 1, [&](Money bid) { return winning_at(bid).is_win(); });
    }

    /// The lowest bid, up to `highest`, that also wins the game if a rival beats it.
    std::optional<Money> lowest_safe_bid(Money highest) const {
        const auto is_safe = [&](Money bid) {
            const std::optional<FinalChances> outbid = worst_if_outbid(bid);
            return !outbid || outbid->is_win();
        };
        if (!is_safe(highest)) return std::nullopt;
        return bisect(highest, least_, 1, is_safe);
    }

private:
    FinalChances won_by(Seat winner, Money bid) const {
        return final_chances(rules_, auction_won(rules_, state_, winner, bid), seat_);
    }

    std::optional<FinalChances> worst_if_outbid(Money bid) const {
        std::optional<FinalChances> worst;
        for (const Seat rival : rivals_of(state_, seat_)) {
            if (auction_.passed[rival] || raisable(rules_, state_, rival) <= bid) continue;
            const FinalChances chances = won_by(rival, bid + 1);
            if (!worst || worst->beats(chances)) worst = chances;
        }
        return worst;
    }

    const Rules& rules_;
    const State& state_;
    const task::Auction& auction_;
    Seat seat_;
    Money least_;
    Money most_;
};

Move paying_at_least_loss(const Situation& now, Money cost, const Move& move) {
    const auto raise = raise_at_least_loss(now.rules, now.state, now.seat, cost);
    return raise ? Move{*raise, why("raises_for_deed")} : move;
}

Move bidding(const Situation& now, Money bid, ListedReason reason) {
    return paying_at_least_loss(now, bid, {{.verb = Verb::bid, .amount = bid}, reason});
}

}  // namespace

Move buy_or_decline_last(const Situation& now) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::buy);
    const Money price = now.rules.board[now.state.waiting_for<task::Buy>()->square].price;
    if (raisable(now.rules, now.state, now.seat) < price) return {{Verb::decline}, why("cash_short")};
    const State funded = raised_at_least_loss(now.rules, now.state, now.seat, price);
    const FinalChances buying =
        final_chances(now.rules, after_action(now.rules, funded, {Verb::buy}), now.seat);
    const State declined = after_action(now.rules, now.state, {Verb::decline});
    const FinalChances declining = final_chances(now.rules, declined, now.seat);
    if (!now.rules.options.auctions) {
        if (!buying.beats(declining)) return {{Verb::decline}, why("deed_does_not_help_count")};
        return paying_at_least_loss(now, price, {{Verb::buy}, why("deed_helps_count")});
    }
    if (!buying.is_win()) {
        const LastAuction auction(now, declined);
        const std::optional<Money> highest = auction.highest_winning_bid();
        const bool is_sure = auction.passing().is_win() || (highest && auction.lowest_safe_bid(*highest));
        if (is_sure || declining.beats(buying) || (buying.is_loss() && highest))
            return {{Verb::decline}, why("auction_helps_count")};
    }
    return paying_at_least_loss(now, price, {{Verb::buy}, why("denies_cheap_auction")});
}

Move bid_or_pass_last(const Situation& now) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::bid);
    const LastAuction auction(now, now.state);
    if (!auction.can_bid()) return {{Verb::pass}, why("cash_short")};
    const task::Auction& open = *now.state.waiting_for<task::Auction>();
    const SquareInfo& deed = now.rules.board[open.square];
    const Money least = open.high_bid + 1;
    const Money at_no_loss = std::max(least, funds_without_selling(now.rules, now.state, now.seat));
    const Money usual = std::min(usual_bid(now), at_no_loss);
    const FinalChances passing = auction.passing();

    if (const auto highest = auction.highest_winning_bid(); highest && !passing.is_win()) {
        if (const auto safe = auction.lowest_safe_bid(*highest))
            return bidding(now, std::clamp(usual, *safe, *highest), why("bid_wins"));
        return bidding(now, std::min(*highest, at_no_loss), why("bid_may_win"));
    }
    // Unless the deed is very cheap, the bot does not draw the auction out a dollar at a time.
    const Money modest = least <= deed.mortgage_value() ? least : rounded_down(least + round_sum - 1);
    for (const Money bid : {usual, std::min(modest, usual)}) {
        const bool sells_in_vain =
            passing.is_win() && bid > funds_without_selling(now.rules, now.state, now.seat);
        if (!sells_in_vain && auction.winning_at(bid).beats(passing))
            return bidding(now, bid, why("bid_helps_count"));
    }
    return {{Verb::pass}, why("bid_does_not_help_count")};
}

}  // namespace parlor::monopoly::bots

#include "monopoly/bots/last_auction.hpp"

#include "monopoly/bots/buying.hpp"
#include "monopoly/bots/final_count.hpp"
#include "monopoly/bots/lookahead.hpp"
#include "monopoly/bots/raising.hpp"

namespace parlor::monopoly::bots {
namespace {

/// An auction that waits for the bot.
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

    Prospect winning_at(Money bid) const { return won_by(seat_, bid); }

    /// The worst that can follow a pass.
    Prospect passing() const {
        const Prospect as_it_stands = won_by(auction_.bidder, auction_.high_bid);
        const std::optional<Prospect> outbid = worst_if_outbid(auction_.high_bid);
        return outbid && as_it_stands.beats(*outbid) ? *outbid : as_it_stands;
    }

    /// The highest bid that wins the game if it stands.
    std::optional<Money> highest_winning_bid() const {
        if (!can_bid() || !winning_at(least_).is_win()) return std::nullopt;
        return last_that(least_, most_, 1, [&](Money bid) { return winning_at(bid).is_win(); });
    }

    /// The lowest bid, up to that one, that also wins the game if a rival beats it.
    std::optional<Money> lowest_safe_bid(Money highest) const {
        const auto is_safe = [&](Money bid) {
            const std::optional<Prospect> outbid = worst_if_outbid(bid);
            return !outbid || outbid->is_win();
        };
        if (!is_safe(highest)) return std::nullopt;
        return last_that(highest, least_, 1, is_safe);
    }

private:
    Prospect won_by(Seat winner, Money bid) const {
        return prospect_of(rules_, auction_won(rules_, state_, winner, bid), seat_);
    }

    std::optional<Prospect> worst_if_outbid(Money bid) const {
        std::optional<Prospect> worst;
        for (const Seat rival : rivals_of(state_, seat_)) {
            if (auction_.passed[rival] || raisable(rules_, state_, rival) <= bid) continue;
            const Prospect prospect = won_by(rival, bid + 1);
            if (!worst || worst->beats(prospect)) worst = prospect;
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

Move paying(const Situation& now, Money cost, const Move& move) {
    const auto raise = raise_at_least_loss(now.rules, now.state, now.seat, cost);
    return raise ? Move{*raise, "it raises cash for the deed on sale"} : move;
}

Move bidding(const Situation& now, Money bid, std::string_view reason) {
    return paying(now, bid, {{.verb = Verb::bid, .amount = bid}, reason});
}

}  // namespace

Move buy_or_decline_last(const Situation& now) {
    const Money price = now.rules.board[now.state.waiting_for<task::Buy>()->square].price;
    if (raisable(now.rules, now.state, now.seat) < price) return {{Verb::decline}, "cash is short"};
    const State funded = raised_at_least_loss(now.rules, now.state, now.seat, price);
    const Prospect buying = prospect_of(now.rules, after_action(now.rules, funded, {Verb::buy}), now.seat);
    const State declined = after_action(now.rules, now.state, {Verb::decline});
    const Prospect declining = prospect_of(now.rules, declined, now.seat);
    if (!now.rules.options.auctions) {
        if (!buying.beats(declining)) return {{Verb::decline}, "the deed would not help in the final count"};
        return paying(now, price, {{Verb::buy}, "the deed helps in the final count"});
    }
    if (!buying.is_win()) {
        const LastAuction auction(now, declined);
        const std::optional<Money> highest = auction.highest_winning_bid();
        const bool is_sure = auction.passing().is_win() || (highest && auction.lowest_safe_bid(*highest));
        if (is_sure || declining.beats(buying) || (buying.is_loss() && highest))
            return {{Verb::decline}, "an auction gives a better chance in the final count"};
    }
    return paying(now, price, {{Verb::buy}, "a rival could gain by getting it cheaply at auction"});
}

Move bid_or_pass_last(const Situation& now) {
    const LastAuction auction(now, now.state);
    if (!auction.can_bid()) return {{Verb::pass}, "cash is short"};
    const task::Auction& open = *now.state.waiting_for<task::Auction>();
    const SquareInfo& deed = now.rules.board[open.square];
    const Money least = open.high_bid + 1;
    const Money at_no_loss = std::max(least, funds_without_selling(now.rules, now.state, now.seat));
    const Money usual = std::min(usual_bid(now), at_no_loss);
    const Prospect passing = auction.passing();

    if (const auto highest = auction.highest_winning_bid(); highest && !passing.is_win()) {
        if (const auto safe = auction.lowest_safe_bid(*highest))
            return bidding(now, std::clamp(usual, *safe, *highest), "this bid wins the final count");
        return bidding(now, std::min(*highest, at_no_loss), "if it stands, this bid wins the final count");
    }
    // Short of a bargain, it does not draw the auction out a dollar at a time.
    const Money modest = least <= deed.mortgage_value() ? least : rounded_down(least + round_sum - 1);
    for (const Money bid : {usual, std::min(modest, usual)}) {
        const bool sells_in_vain =
            passing.is_win() && bid > funds_without_selling(now.rules, now.state, now.seat);
        if (!sells_in_vain && auction.winning_at(bid).beats(passing))
            return bidding(now, bid, "at this price the deed helps in the final count");
    }
    return {{Verb::pass}, "a higher bid would not help in the final count"};
}

}  // namespace parlor::monopoly::bots

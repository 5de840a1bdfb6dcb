#include "monopoly/bots/decisions/goal.hpp"

#include "monopoly/bots/decisions/buying.hpp"
#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/bots/trading/debt_trades.hpp"

namespace parlor::monopoly::bots {
namespace {

/// 1 if the bot would win by the goal from this position, -1 if a rival would, and otherwise 0.
int prospect_in(const Situation& now, const State& state) {
    const Seat winner = goal_winner_from(now.rules, state);
    if (winner == Seat::none) return 0;
    return winner == now.seat ? 1 : -1;
}

std::optional<Move> answer_for_goal(const Situation& now) {
    const int accepting = prospect_in(now, after_action(now.rules, now.state, {Verb::accept}));
    const int rejecting = prospect_in(now, now.state);
    if (rejecting > 0) return Move{{Verb::reject}, why("keeps_goal")};
    if (accepting > rejecting)
        return Move{{Verb::accept}, accepting > 0 ? why("reaches_goal") : why("denies_goal")};
    if (accepting < rejecting) return Move{{Verb::reject}, why("would_hand_over_win")};
    return std::nullopt;
}

/// A deed counts at its price, so whoever wins it for less gains the difference.
std::optional<Move> bid_for_goal(const Situation& now, const task::Auction& auction) {
    const int passing = prospect_in(now, now.state);
    if (passing > 0) return Move{{Verb::pass}, why("keeps_goal")};
    const Money funds = funds_without_selling(now.rules, now.state, now.seat);
    const Money least = auction.high_bid + 1;
    if (funds < least) return std::nullopt;
    for (const Money bid : {std::min(usual_bid(now), funds), least}) {
        const int winning = prospect_in(now, auction_won(now.rules, now.state, now.seat, bid));
        if (winning <= passing) continue;
        if (const auto raise = raise_at_least_loss(now.rules, now.state, now.seat, bid))
            return Move{*raise, why("raises_for_deed")};
        return Move{{.verb = Verb::bid, .amount = bid},
                    winning > 0 ? why("bid_may_win") : why("denies_goal")};
    }
    return std::nullopt;
}

}  // namespace

Seat goal_winner_from(const Rules& rules, const State& state) {
    return rules.options.net_worth_goal == 0 ? Seat::none
                                             : goal_winner(rules, played_passively(rules, state));
}

bool hands_over_goal(const Rules& rules, const State& chosen, const State& otherwise, Seat seat) {
    const auto is_lost = [&](const State& state) {
        const Seat winner = goal_winner_from(rules, state);
        return winner != Seat::none && winner != seat;
    };
    return is_lost(chosen) && !is_lost(otherwise);
}

std::optional<Move> goal_move(const Situation& now) {
    if (now.rules.options.net_worth_goal == 0) return std::nullopt;
    switch (prompt(now.state)) {
        case Prompt::trade: return answer_for_goal(now);
        case Prompt::bid: return bid_for_goal(now, *now.state.waiting_for<task::Auction>());
        case Prompt::end_turn:
            return prospect_in(now, now.state) > 0 ? std::optional(Move{{Verb::end_turn}, {}}) : std::nullopt;
        case Prompt::debt: {
            if (unpayable_debt(now) != nullptr || prospect_in(now, now.state) <= 0) return std::nullopt;
            const Action action = passive_move(now.rules, now.state);
            return Move{action, action.verb == Verb::pay_debt ? ListedReason{} : why("keeps_goal")};
        }
        default: return std::nullopt;
    }
}

}  // namespace parlor::monopoly::bots

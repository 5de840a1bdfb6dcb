#include "monopoly/bots/reasons/explanations.hpp"

#include <algorithm>

#include "monopoly/bots/decisions/buying.hpp"
#include "monopoly/bots/decisions/investing.hpp"
#include "monopoly/bots/decisions/jail.hpp"
#include "monopoly/bots/reasons/measures.hpp"
#include "monopoly/bots/search/quick_move.hpp"
#include "monopoly/bots/trading/debt_trades.hpp"
#include "monopoly/bots/trading/trade_reasons.hpp"

namespace parlor::monopoly::bots {
namespace {

/// Less cash than this is worth a mention.
constexpr Money little_cash = 200;

ListedReason why_decline(const Facts& facts) {
    const Money price = facts.deed().price;
    if (price > facts.cash) return why("cash_short");
    if (facts.now.rules.options.auctions && facts.most_a_rival_can_bid() < price)
        return why("cheaper_at_auction");
    const Money loan = facts.deed().mortgage_value();
    if (facts.now.worst_rent() > raisable(facts.now.rules, facts.now.state, facts.now.seat) - price + loan)
        return why("risks_bankruptcy");
    if (facts.cash - price < little_cash) return why("price_too_dear");
    return facts.now.rules.options.auctions ? why("tries_auction") : why("saves_price");
}

ListedReason why_bid(const Facts& facts) {
    if (facts.action.amount >= facts.most_a_rival_can_bid()) return why("unbeatable_bid");
    return reason_to_want(facts.role(), why("worth_the_bid"));
}

ListedReason why_pass(const Facts& facts) {
    const Money high_bid = facts.high_bid();
    return high_bid < facts.deed().price && facts.cash - high_bid < little_cash ? why("bid_too_dear")
                                                                                : why("not_worth_more");
}

ListedReason why_stay_in_jail(const Situation& now) {
    if (!now.allows({Verb::use_jail_card}) && !now.allows({Verb::pay_fine})) return why("must_roll");
    return wants_to_leave_jail(now, now.seat) ? why("roll_may_save_fine") : why("jail_is_safer");
}

ListedReason why_raise(const Facts& facts) {
    if (facts.debt() > facts.cash) return why("raises_for_debt");
    if (facts.on_sale != no_square) return why("raises_for_deed");
    const Situation& now = facts.now;
    const SquareSet whole = whole_groups(now.rules.board, now.me().deeds);
    if (facts.action.verb == Verb::mortgage && !whole.contains(facts.action.square)) {
        for (const Square street : whole) {
            if (bank_can_raise(now.rules, now.state, now.state.level(street))) return why("raises_to_build");
        }
    }
    return why("raises_cash");
}

ListedReason why_lift(const Situation& now, Square deed) {
    const auto* received = now.state.waiting_for<task::Lift>();
    if (received != nullptr && received->deeds.contains(deed)) return why("saves_second_fee");
    return whole_groups(now.rules.board, now.me().deeds).contains(deed) ? why("lifts_to_build")
                                                                        : why("earns_rent_again");
}

ListedReason why_agree(const Facts& facts) {
    const Situation& now = facts.now;
    const Offer terms = facts.own_terms();
    if (const Payment* debt = unpayable_debt(now)) {
        const SquareSet kept = (now.me().deeds - terms.give.deeds) | terms.get.deeds;
        const Money funds = facts.cash_after(terms) + liquidation_value(now.rules, now.state, kept);
        if (funds >= debt->amount) return why("sale_covers_debt");
    }
    return reason_to_trade(now, terms);
}

ListedReason gist_of(const Facts& facts) {
    const Situation& now = facts.now;
    const Action& action = facts.action;
    switch (action.verb) {
        case Verb::end_turn:
        case Verb::done:
        case Verb::pay_debt: return {};
        case Verb::roll: return now.me().in_jail ? why_stay_in_jail(now) : ListedReason{};
        case Verb::pay_fine: return why("worth_the_fine");
        case Verb::use_jail_card: return why("card_saves_fine");
        case Verb::move: return explained_move(now.rules, now.state, action.steps).reason;
        case Verb::buy: return reason_to_want(facts.role(), why("useful_deed"));
        case Verb::decline: return why_decline(facts);
        case Verb::bid: return why_bid(facts);
        case Verb::pass: return why_pass(facts);
        case Verb::build: return reason_to_build(now, action.square);
        case Verb::unmortgage: return why_lift(now, action.square);
        case Verb::mortgage:
        case Verb::sell_building:
        case Verb::sell_all: return why_raise(facts);
        case Verb::offer:
        case Verb::counter:
        case Verb::accept: return why_agree(facts);
        case Verb::reject: return reason_to_refuse(now, facts.offered_terms());
        case Verb::declare_bankruptcy:
        case Verb::resign: return unpayable_debt(now) != nullptr ? why("cannot_pay") : why("gives_up");
    }
    return {};
}

}  // namespace

Move with_figures(const Situation& now, const Move& move) {
    if (move.reason.empty()) return move;
    for (const std::span<const Measure> measures : {trade_measures(), deed_measures()}) {
        const auto found = std::ranges::find(measures, move.reason, &Measure::reason);
        if (found != measures.end()) return {move.action, found->take(Facts(now, move.action), move.reason)};
    }
    return move;
}

ListedReason explain(const Situation& now, const Action& action) {
    return with_figures(now, {action, gist_of(Facts(now, action))}).reason;
}

}  // namespace parlor::monopoly::bots

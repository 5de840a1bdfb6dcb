// The figures of buying, bidding, moving, building, jail and debts.
#include <array>

#include "monopoly/bots/reasons/measures.hpp"
#include "monopoly/bots/search/quick_move.hpp"

namespace parlor::monopoly::bots {
namespace {

ListedReason by_group_on_sale(const Facts& facts, ListedReason reason) {
    return reason.with(facts.top_rent_of(facts.now.rules.board.group_of(facts.on_sale)));
}

ListedReason by_price(const Facts& facts, ListedReason reason) {
    return reason.with(facts.deed().price);
}

ListedReason by_first_rent(const Facts& facts, ListedReason reason) {
    const SquareInfo& deed = facts.deed();
    return (deed.kind == SquareKind::utility ? why("useful_utility") : reason)
        .with(deed.rent[0], facts.cash - deed.price);
}

/// What buying, or the lowest bid, would cost.
Money least_to_pay(const Facts& facts) {
    return facts.action.verb == Verb::pass ? facts.high_bid() + 1 : facts.deed().price;
}

ListedReason by_shortage(const Facts& facts, ListedReason reason) {
    return least_to_pay(facts) > facts.cash ? reason.with(least_to_pay(facts), facts.cash) : reason;
}

ListedReason by_cash_left(const Facts& facts, ListedReason reason) {
    if (least_to_pay(facts) > facts.cash) return by_shortage(facts, why("cash_short"));
    return reason.with(facts.cash -
                       (facts.action.verb == Verb::pass ? facts.high_bid() : facts.deed().price));
}

ListedReason by_poor_rivals(const Facts& facts, ListedReason reason) {
    const Money most = facts.most_a_rival_can_bid();
    const Money price = facts.deed().price;
    return most < price ? reason.with(most, price) : why("tries_auction").with(price);
}

ListedReason by_ruinous_rent(const Facts& facts, ListedReason reason) {
    const Money left = facts.on_sale == no_square ? facts.cash_after(facts.offered_terms())
                                                  : facts.cash - facts.deed().price;
    const Money rent = facts.now.worst_rent();
    return left >= 0 && rent > left ? reason.with(left, rent) : reason;
}

ListedReason by_rent_in_range(const Facts& facts, ListedReason reason) {
    const Money rent = facts.now.worst_rent();
    return rent > 0 && rent >= facts.cash - facts.high_bid() ? reason.with(rent) : reason;
}

ListedReason by_bargain(const Facts& facts, ListedReason reason) {
    const Money price = facts.deed().price;
    const Money saved = price - facts.action.amount;
    return saved > 0 ? why("bid_under_price").with(saved, price) : reason.with(price);
}

ListedReason by_high_bid(const Facts& facts, ListedReason reason) {
    if (facts.high_bid() == 0) return reason;
    return reason == why("not_worth_more") ? reason.with(facts.deed().price, facts.high_bid())
                                           : reason.with(facts.high_bid());
}

Stop stop_of(const Facts& facts) {
    return stop_after(facts.now.rules, facts.now.state, facts.action.steps);
}

ListedReason by_dearest_stop(const Facts& facts, ListedReason reason) {
    const Money due = stop_of(facts).due;
    const Money dearest = dearest_stop(facts.now.rules, facts.now.state);
    return due == 0 ? reason.with(dearest) : reason.with(due, dearest);
}

ListedReason by_new_rent(const Facts& facts, ListedReason reason) {
    if (facts.action.verb != Verb::build) return reason;
    const Square street = facts.action.square;
    const int level = facts.now.state.level(street);
    return reason.with(rent_at_level(facts.now.rules, street, level),
                       rent_at_level(facts.now.rules, street, level + 1));
}

ListedReason by_rent_regained(const Facts& facts, ListedReason reason) {
    const Situation& now = facts.now;
    const Square deed = facts.action.square;
    if (now.rules.board[deed].kind == SquareKind::utility) return reason;
    return reason.with(lift_cost(now.rules, now.state, deed),
                       rent_of(now.rules, now.state, deed, average_roll).amount());
}

ListedReason by_sum_raised(const Facts& facts, ListedReason reason) {
    return reason.with(facts.raised());
}

ListedReason by_sum_needed(const Facts& facts, ListedReason reason) {
    return facts.debt() > facts.cash ? reason.with(facts.debt() - facts.cash, facts.raised()) : reason;
}

ListedReason by_debt(const Facts& facts, ListedReason reason) {
    return facts.debt() > 0 ? reason.with(facts.debt()) : reason;
}

ListedReason by_fine(const Facts& facts, ListedReason reason) {
    return reason.with(facts.now.rules.options.jail_fine);
}

ListedReason by_top_rent(const Facts& facts, ListedReason reason) {
    const Money rent = facts.top_rival_rent();
    return rent > 0 ? reason.with(rent) : reason;
}

ListedReason by_deeds_on_sale(const Facts& facts, ListedReason reason) {
    const Situation& now = facts.now;
    const int unsold = (now.rules.board.deeds - now.me().deeds - rival_deeds(now.state, now.seat)).size();
    return unsold > 0 ? reason.with(unsold) : by_top_rent(facts, why("rents_allow_leaving"));
}

ListedReason by_goal(const Facts& facts, ListedReason reason) {
    return reason.with(facts.now.rules.options.net_worth_goal);
}

constexpr auto measures_of_deeds = std::to_array<Measure>({
    {why("useful_deed"), by_first_rent},
    {why("blocks_group"), by_group_on_sale},
    {why("price_too_dear"), by_cash_left},
    {why("cash_short"), by_shortage},
    {why("cheaper_at_auction"), by_poor_rivals},
    {why("tries_auction"), by_price},
    {why("saves_price"), by_price},
    {why("risks_bankruptcy"), by_ruinous_rent},
    {why("raises_for_deed"),
     [](const Facts& facts, ListedReason reason) { return reason.with(facts.raised(), facts.deed().price); }},
    {why("worth_the_bid"), by_bargain},
    {why("unbeatable_bid"),
     [](const Facts& facts, ListedReason reason) { return reason.with(facts.most_a_rival_can_bid()); }},
    {why("mortgage_repays_bid"),
     [](const Facts& facts, ListedReason reason) { return reason.with(facts.deed().mortgage_value()); }},
    {why("rollouts_favor_bid"), by_price},
    {why("not_worth_more"), by_high_bid},
    {why("bid_too_dear"), by_cash_left},
    {why("bid_risks_bankruptcy"), by_rent_in_range},
    {why("rollouts_oppose_bid"), by_high_bid},

    {why("could_complete_group"), by_group_on_sale},
    {why("could_block_group"), by_group_on_sale},
    {why("deed_for_sale"), by_price},
    {why("wins_pot"),
     [](const Facts& facts, ListedReason reason) { return reason.with(stop_of(facts).pot); }},
    {why("collects_wages"),
     [](const Facts& facts, ListedReason reason) { return reason.with(stop_of(facts).wages); }},
    {why("nothing_to_pay"), by_dearest_stop},
    {why("avoids_dearer_square"), by_dearest_stop},

    {why("lifts_rent"), by_new_rent},
    {why("best_hotel"), by_new_rent},
    {why("spends_raised_cash"), by_new_rent},
    {why("rollouts_favor_building"), by_new_rent},
    {why("rent_helps_count"), by_new_rent},
    {why("lifts_to_build"),
     [](const Facts& facts, ListedReason reason) {
         return reason.with(facts.now.rules.board[facts.action.square].mortgage_value());
     }},
    {why("earns_rent_again"), by_rent_regained},
    {why("saves_second_fee"),
     [](const Facts& facts, ListedReason reason) {
         return reason.with(facts.now.rules.board[facts.action.square].mortgage_fee());
     }},
    {why("raises_to_build"), by_sum_raised},
    {why("raises_cash"), by_sum_raised},

    {why("card_saves_fine"), by_fine},
    {why("fine_too_high"), by_fine},
    {why("roll_may_save_fine"), by_fine},
    {why("fine_risks_bankruptcy"),
     [](const Facts& facts, ListedReason reason) { return reason.with(facts.cash); }},
    {why("fine_too_dear"),
     [](const Facts& facts, ListedReason reason) {
         return reason.with(facts.cash - facts.now.rules.options.jail_fine);
     }},
    {why("jail_is_safer"), by_top_rent},
    {why("leaving_risks_bankruptcy"), by_rent_in_range},
    {why("worth_the_fine"), by_deeds_on_sale},

    {why("least_harmful_raise"), by_sum_needed},
    {why("raises_for_debt"), by_sum_needed},
    {why("cannot_pay"),
     [](const Facts& facts, ListedReason reason) {
         return reason.with(facts.debt(), raisable(facts.now.rules, facts.now.state, facts.now.seat));
     }},
    {why("sale_covers_debt"), by_debt},
    {why("covers_debt_fairly"), by_debt},
    {why("just_covers_debt"), by_debt},
    {why("only_way_to_pay"), by_debt},
    {why("reaches_goal"), by_goal},
    {why("denies_goal"), by_goal},
});

}  // namespace

std::span<const Measure> deed_measures() {
    return measures_of_deeds;
}

}  // namespace parlor::monopoly::bots

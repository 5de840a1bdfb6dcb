// The figures of trades. A reason to agree is about the move's own terms, and a reason to refuse, which a
// counter can have too, is about the offer on the table.
#include <array>

#include "monopoly/bots/reasons/measures.hpp"

namespace parlor::monopoly::bots {
namespace {

Money own_top_rent(const Facts& facts, const Offer& terms) {
    return facts.top_rent_gained(terms.from, terms.give.deeds, terms.get.deeds);
}

Money rivals_top_rent(const Facts& facts, const Offer& terms) {
    return facts.top_rent_gained(terms.to, terms.get.deeds, terms.give.deeds);
}

/// The move's own terms, in which a purchase or a bid is a trade for the deed on sale.
Offer terms_or_purchase(const Facts& facts) {
    Offer terms = facts.own_terms();
    if (facts.on_sale != no_square) terms.get.deeds = {facts.on_sale};
    return terms;
}

/// What each side of a trade is worth at face value.
struct Sides {
    Sides(const Facts& facts, const Offer& terms)
        : got(facts.value_of(terms.get)),
          given(facts.value_of(terms.give)),
          are_whole(terms.get.jail_cards + terms.give.jail_cards == 0 && got + given > 0) {}

    ListedReason on(ListedReason reason, bool if_true = true) const {
        return are_whole && if_true ? reason.with(got, given) : reason;
    }

    Money got;
    Money given;
    bool are_whole;  ///< A jail card has no face value, so the figures would leave it out.
};

ListedReason by_group_completed(const Facts& facts, ListedReason reason) {
    return reason.with(own_top_rent(facts, terms_or_purchase(facts)));
}

ListedReason by_share_of_group(const Facts& facts, ListedReason reason) {
    const Offer terms = terms_or_purchase(facts);
    const SquareSet before = facts.now.me().deeds;
    const SquareSet after = (before - terms.give.deeds) | terms.get.deeds;
    for (const Square deed : terms.get.deeds) {
        const SquareSet group = facts.now.rules.board.group_of(deed);
        const int held = (group & after).size();
        if (held > 1 && held > (group & before).size()) return reason.with(held, group.size());
    }
    return reason;
}

ListedReason by_both_groups(const Facts& facts, ListedReason reason) {
    const Offer terms = facts.own_terms();
    return reason.with(own_top_rent(facts, terms), rivals_top_rent(facts, terms));
}

ListedReason by_own_sides(const Facts& facts, ListedReason reason) {
    return Sides(facts, facts.own_terms()).on(reason);
}

ListedReason by_premium_got(const Facts& facts, ListedReason reason) {
    const Sides sides(facts, facts.own_terms());
    return sides.on(reason, sides.got > sides.given);
}

ListedReason by_price_paid(const Facts& facts, ListedReason reason) {
    const Sides sides(facts, facts.own_terms());
    return sides.on(sides.got >= sides.given ? reason : why("pays_over_face"));
}

ListedReason by_card_price(const Facts& facts, ListedReason reason) {
    const Offer terms = facts.own_terms();
    const Money price = terms.give.cash + terms.get.cash;
    const Money fine = facts.now.rules.options.jail_fine;
    const bool is_one_card_for_cash = (terms.give.deeds | terms.get.deeds).empty() &&
                                      terms.give.jail_cards + terms.get.jail_cards == 1 &&
                                      (terms.give.jail_cards > 0 ? terms.give : terms.get).cash == 0;
    if (!is_one_card_for_cash) return reason;
    if (reason == why("cash_beats_card")) return reason.with(price);
    return price < fine ? reason.with(price, fine) : reason;
}

ListedReason by_offered_sides(const Facts& facts, ListedReason reason) {
    return Sides(facts, facts.offered_terms()).on(reason);
}

ListedReason by_premium_asked(const Facts& facts, ListedReason reason) {
    const Sides sides(facts, facts.offered_terms());
    return sides.on(reason, sides.given > sides.got);
}

ListedReason by_shortfall(const Facts& facts, ListedReason reason) {
    const Sides sides(facts, facts.offered_terms());
    return sides.on(sides.got < sides.given ? reason : why("gives_more_than_gets"));
}

ListedReason by_value_offered(const Facts& facts, ListedReason reason) {
    const Sides sides(facts, facts.offered_terms());
    return sides.are_whole ? reason.with(sides.got) : reason;
}

ListedReason by_group_handed_over(const Facts& facts, ListedReason reason) {
    const Offer terms = facts.offered_terms();
    const Sides sides(facts, terms);
    return sides.are_whole ? reason.with(sides.got, rivals_top_rent(facts, terms)) : reason;
}

ListedReason by_better_group(const Facts& facts, ListedReason reason) {
    const Offer terms = facts.offered_terms();
    const Money theirs = rivals_top_rent(facts, terms);
    const Money own = own_top_rent(facts, terms);
    return theirs > own ? reason.with(theirs, own) : why("group_is_worth_more").with(theirs);
}

ListedReason by_mortgages(const Facts& facts, ListedReason reason) {
    Money cost = 0;
    for (const Square deed : facts.offered_terms().get.deeds & facts.now.state.mortgaged)
        cost += facts.now.rules.board[deed].mortgage_value() + facts.now.rules.board[deed].mortgage_fee();
    return reason.with(cost);
}

ListedReason by_cash_kept(const Facts& facts, ListedReason reason) {
    const Money left = facts.cash_after(facts.offered_terms());
    return left >= 0 ? reason.with(left) : reason;
}

constexpr auto measures_of_trades = std::to_array<Measure>({
    {why("completes_group"), by_group_completed},
    {why("adds_to_group"), by_share_of_group},
    {why("completes_both_groups"), by_both_groups},
    {why("pays_for_group"), by_premium_got},
    {why("good_price_for_deeds"), by_price_paid},
    {why("cash_beats_deeds"), by_own_sides},
    {why("rollouts_favor_trade"), by_own_sides},
    {why("good_price_for_card"), by_card_price},
    {why("cash_beats_card"), by_card_price},
    {why("card_beats_fine"), by_card_price},
    {why("card_suits_prisoner"), by_card_price},
    {why("game_has_stalled"),
     [](const Facts& facts, ListedReason reason) { return reason.with(facts.now.quiet_rounds()); }},

    {why("rollouts_oppose_trade"), by_offered_sides},
    {why("gives_more_than_gets"), by_offered_sides},
    {why("below_face_value"), by_shortfall},
    {why("poor_exchange"), by_shortfall},
    {why("price_too_high"), by_premium_asked},
    {why("breaks_up_group"), by_value_offered},
    {why("hands_over_group"), by_group_handed_over},
    {why("rival_group_is_better"), by_better_group},
    {why("group_is_worth_more"),
     [](const Facts& facts, ListedReason reason) {
         return reason.with(rivals_top_rent(facts, facts.offered_terms()));
     }},
    {why("mortgaged_deeds"), by_mortgages},
    {why("needs_cash_for_rents"), by_cash_kept},
});

}  // namespace

std::span<const Measure> trade_measures() {
    return measures_of_trades;
}

}  // namespace parlor::monopoly::bots

// Explains a move by what the mover's cards are for, which only the mover may read.
#include <algorithm>

#include "catan/bots/costs.hpp"
#include "catan/bots/reasons/grounds.hpp"

namespace parlor::catan::bots {
namespace {

/// A hand that lacks more cards than this for a purchase is not being kept for it.
constexpr int most_cards_short = 2;

struct Want {
    Goods goods{};
    Cards cost;

    int short_in(const Cards& hand) const { return lacking(hand, cost).size(); }
};

/// Lists what the mover has a piece and a place for, the most valuable first.
FixedVector<Want, 4> wants_of(const Grounds& grounds) {
    const Player& player = grounds.player;
    const Supplies& supplies = grounds.rules.supplies;
    const Costs& costs = grounds.rules.costs;
    FixedVector<Want, 4> wants;
    if (!player.settlements.empty() && player.cities.size() < supplies.cities)
        wants.push_back({Goods::city, costs.city});
    if (player.settlements.size() < supplies.settlements &&
        !settlement_sites(grounds.grid, grounds.view, grounds.seat).empty())
        wants.push_back({Goods::settlement, costs.settlement});
    if (grounds.view.deck_size > 0) wants.push_back({Goods::card, costs.development});
    if (player.roads.size() < supplies.roads && !road_sites(grounds.grid, grounds.view, grounds.seat).empty())
        wants.push_back({Goods::road, costs.road});
    return wants;
}

std::optional<ListedReason> why_kept(const Grounds& grounds, const Cards& kept, bool could_buy_now) {
    std::optional<Want> nearest;
    // A building is worth a card's more waiting than a road or a Fortune card is.
    const auto distance = [&](const Want& want) {
        return want.short_in(kept) + (want.goods == Goods::city || want.goods == Goods::settlement ? 0 : 1);
    };
    for (const Want& want : wants_of(grounds)) {
        const int missing = want.short_in(kept);
        if (missing > most_cards_short || 2 * missing > want.cost.size() || (missing == 0 && could_buy_now))
            continue;
        if (!nearest || distance(want) < distance(*nearest)) nearest = want;
    }
    if (!nearest) return std::nullopt;
    const Cards missing = lacking(kept, nearest->cost);
    if (missing.empty()) return why("own_keeps_enough").with(nearest->goods);
    return why("own_keeps").with(figure_of(nearest->cost - missing), missing.size(), nearest->goods);
}

std::optional<ListedReason> why_gained(const Grounds& grounds, const Terms& terms) {
    const Cards& before = grounds.view.hand.cards;
    const Cards after = before + terms.get - terms.give;
    const auto wants = wants_of(grounds);
    for (const Want& want : wants) {
        if (want.short_in(after) == 0 && want.short_in(before) > 0)
            return why("own_completes").with(want.goods);
    }
    for (const Want& want : wants) {
        if (want.short_in(after) == 1 && want.short_in(before) > 1 && want.goods != Goods::road)
            return why("own_nears").with(1, want.goods);
    }
    return std::nullopt;
}

std::optional<ListedReason> why_not_given(const Grounds& grounds, const Terms& terms) {
    const Cards& before = grounds.view.hand.cards;
    if (!before.includes(terms.give))
        return why("own_cannot_pay").with(figure_of(lacking(before, terms.give)));
    // The count of the cards is then the plainer objection.
    if (terms.give.size() > terms.get.size()) return std::nullopt;
    const Cards after = before + terms.get - terms.give;
    for (const Want& want : wants_of(grounds)) {
        const int missing = want.short_in(before);
        if (missing > 1 || want.short_in(after) <= missing) continue;
        if (missing == 0) return why("own_breaks_up").with(want.goods);
        for (const Resource kind : resources) {
            if (after[kind] < std::min(before[kind], want.cost[kind]))
                return why("own_sets_back").with(kind, want.goods);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<ListedReason> why_by_own_hand(const Grounds& grounds, const Action& action) {
    const Cards& hand = grounds.view.hand.cards;
    const Bargain& bargain = grounds.view.bargain;
    switch (action.verb) {
        case Verb::end_turn: return why_kept(grounds, hand, true);
        case Verb::discard: return why_kept(grounds, hand - action.terms.give, false);
        case Verb::play_year_of_plenty:
        case Verb::bank_trade:
        case Verb::offer:
        case Verb::accept:
        case Verb::counter:
        case Verb::confirm: {
            const Terms terms = terms_of(grounds, action);
            if (const std::optional<ListedReason> payment = why_payment(grounds, terms.get)) return payment;
            return action.open == OpenSide::none ? why_gained(grounds, terms) : std::nullopt;
        }
        case Verb::reject:
            if (bargain.open != OpenSide::none) return std::nullopt;
            return why_not_given(grounds, bargain.offer.reversed());
        case Verb::cancel:
            if (bargain.willing.size() != 1) return std::nullopt;
            return why_not_given(grounds, bargain.answers[bargain.willing.front()]);
        default: return std::nullopt;
    }
}

}  // namespace parlor::catan::bots

// What the reasons for offers and answers claim, and those that tell of the mover's hand.
#include <algorithm>
#include <array>

#include "catan/bots/claims/claims.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::testing {
namespace {

/// The trade that a reason is about, from the mover's side.
struct Deal {
    explicit Deal(const Claim& c) : terms(c.action.terms), partner(c.before.turn) {
        const Bargain& bargain = c.before.bargain;
        const Verb verb = c.action.verb;
        OpenSide mine = c.action.open;
        if (verb == Verb::accept || verb == Verb::reject) {
            terms = {bargain.offer.get, bargain.offer.give};
            if (bargain.open == OpenSide::give) mine = OpenSide::get;
            if (bargain.open == OpenSide::get) mine = OpenSide::give;
        } else if (verb == Verb::confirm || (verb == Verb::cancel && !bargain.willing.empty())) {
            partner = verb == Verb::confirm ? c.action.other : bargain.willing.front();
            terms = bargain.answers[partner];
        }
        given = terms.give.size() + (mine == OpenSide::give ? 1 : 0);
        got = terms.get.size() + (mine == OpenSide::get ? 1 : 0);
    }

    Terms terms;
    Seat partner;
    int given = 0;
    int got = 0;
};

bool gets(const Claim& c, std::size_t kind_at) {
    return Deal(c).terms.get[c.kind(kind_at)] > 0;
}

bool gives(const Claim& c, std::size_t kind_at) {
    return Deal(c).terms.give[c.kind(kind_at)] > 0;
}

bool harvests(const Claim& c, std::size_t pips_at, std::size_t kind_at) {
    return c.harvest()[c.kind(kind_at)] == c.figure(pips_at);
}

/// Whether the bank takes just this for `count` cards, and the trade costs less.
bool is_banks_price(const Claim& c, const Cards& price, int count) {
    const Resource kind = price.nth(0);
    const int rate = best_rate(c.rules.island, c.player.buildings(), kind);
    const Deal deal(c);
    return price == Cards::of(kind, rate * count) && deal.terms.give[kind] > 0 &&
           rate * deal.terms.get.size() > deal.given;
}

bool every_answer(const Claim& c, const std::function<bool(const Terms&)>& holds) {
    for (const Seat seat : c.before.bargain.willing) {
        if (!holds(c.before.bargain.answers[seat])) return false;
    }
    return true;
}

bool is_uneven(const Claim& c) {
    const Deal deal(c);
    return deal.given > deal.got && c.figure(0) == deal.given && c.figure(1) == deal.got &&
           (c.action.verb != Verb::cancel ||
            every_answer(c, [&](const Terms& terms) { return terms == deal.terms; }));
}

bool partner_leads(const Claim& c, std::size_t points_at) {
    const Seat partner = Deal(c).partner;
    return c.leads(partner, c.before.everyone()) && c.figure(points_at) == c.shown(partner);
}

Cards cost_at(const Claim& c, std::size_t at) {
    const Costs& costs = c.rules.costs;
    return std::array{costs.road, costs.settlement, costs.city, costs.development}.at(c.figure(at));
}

int cards_short(const Cards& hand, const Cards& cost) {
    int count = 0;
    for (const Resource kind : resources) count += std::max(0, cost[kind] - hand[kind]);
    return count;
}

/// The hand if the trade or the discard goes through.
Cards hand_then(const Claim& c) {
    const Terms terms = Deal(c).terms;
    return c.hand + terms.get - terms.give;
}

Claims own_hand_claims() {
    return {
        {"own_completes",
         [](const Claim& c) {
             return !c.hand.includes(cost_at(c, 0)) && hand_then(c).includes(cost_at(c, 0));
         }},
        {"own_nears",
         [](const Claim& c) {
             return cards_short(hand_then(c), cost_at(c, 1)) == c.figure(0) &&
                    cards_short(c.hand, cost_at(c, 1)) > c.figure(0);
         }},
        {"own_keeps_enough", [](const Claim& c) { return hand_then(c).includes(cost_at(c, 0)); }},
        {"own_keeps",
         [](const Claim& c) {
             return hand_then(c).includes(c.pile(0)) &&
                    cards_short(c.pile(0), cost_at(c, 2)) == c.figure(1) &&
                    cards_short(hand_then(c), cost_at(c, 2)) == c.figure(1);
         }},
        {"own_cannot_pay",
         [](const Claim& c) {
             return !c.pile(0).empty() && (c.hand + c.pile(0)).includes(Deal(c).terms.give) &&
                    cards_short(c.hand, Deal(c).terms.give) == c.pile(0).size();
         }},
        {"own_breaks_up",
         [](const Claim& c) {
             return c.hand.includes(cost_at(c, 0)) && !hand_then(c).includes(cost_at(c, 0));
         }},
        {"own_sets_back",
         [](const Claim& c) {
             return gives(c, 0) && hand_then(c)[c.kind(0)] < cost_at(c, 1)[c.kind(0)] &&
                    cards_short(hand_then(c), cost_at(c, 1)) > cards_short(c.hand, cost_at(c, 1));
         }},
    };
}

Claims refusal_claims() {
    return {
        {"uneven_for_leader", [](const Claim& c) { return is_uneven(c) && partner_leads(c, 2); }},
        {"uneven_trade", is_uneven},
        {"rival_near_win",
         [](const Claim& c) {
             const Seat partner = Deal(c).partner;
             return c.figures_are({c.shown(partner)}) &&
                    c.shown(partner) + c.before.players[partner].development_count + 3 >=
                        c.rules.options.points_to_win;
         }},
        {"helps_leader", [](const Claim& c) { return partner_leads(c, 0); }},
        {"rival_is_ahead",
         [](const Claim& c) {
             return c.figures_are({c.shown(Deal(c).partner), c.shown(c.seat)}) && c.figure(0) > c.figure(1);
         }},
        {"keeps_missing", [](const Claim& c) { return gives(c, 0) && c.harvest()[c.kind(0)] == 0; }},
        {"keeps_scarce",
         [](const Claim& c) {
             return gives(c, 0) && gets(c, 2) && harvests(c, 1, 0) && harvests(c, 3, 2) &&
                    c.figure(1) < c.figure(3);
         }},
        {"has_plenty", [](const Claim& c) { return gets(c, 1) && harvests(c, 0, 1) && c.figure(0) > 0; }},
        {"even_swap",
         [](const Claim& c) {
             return gets(c, 1) && harvests(c, 0, 1) && c.figure(0) > 0 && Deal(c).given == Deal(c).got;
         }},
        {"fills_rivals_gap",
         [](const Claim& c) { return gives(c, 0) && c.harvest(Deal(c).partner)[c.kind(0)] == 0; }},
        {"nobody_agreed", [](const Claim& c) { return c.before.bargain.willing.empty(); }},
        {"every_answer_uneven",
         [](const Claim& c) {
             return every_answer(c, [](const Terms& terms) { return terms.give.size() > terms.get.size(); });
         }},
    };
}

}  // namespace

Claims trade_claims() {
    Claims claims{
        {"trade_gains_cards",
         [](const Claim& c) {
             return c.figures_are({Deal(c).got, Deal(c).given}) && c.figure(0) > c.figure(1);
         }},
        {"trade_bank_is_out", [](const Claim& c) { return gets(c, 0) && c.before.bank[c.kind(0)] == 0; }},
        {"trade_for_missing",
         [](const Claim& c) {
             return gets(c, 0) && c.harvest()[c.kind(0)] == 0 && is_banks_price(c, c.pile(1), 1);
         }},
        {"trade_for_blocked",
         [](const Claim& c) {
             return gets(c, 2) && c.blocked()[c.kind(2)] == c.figure(0) && harvests(c, 1, 2) &&
                    c.figure(0) > 0;
         }},
        {"trade_for_all_blocked",
         [](const Claim& c) {
             return gets(c, 0) && c.blocked()[c.kind(0)] > 0 &&
                    c.blocked()[c.kind(0)] == c.harvest()[c.kind(0)];
         }},
        {"trade_for_scarce",
         [](const Claim& c) {
             return gives(c, 1) && gets(c, 3) && harvests(c, 0, 1) && harvests(c, 2, 3) &&
                    c.figure(0) > c.figure(2);
         }},
        {"trade_beats_bank",
         [](const Claim& c) {
             return c.pile(1) == Deal(c).terms.get && is_banks_price(c, c.pile(0), c.pile(1).size());
         }},
        {"trade_with_last",
         [](const Claim& c) {
             return c.trails(Deal(c).partner, c.before.everyone()) &&
                    c.figures_are({c.shown(Deal(c).partner)});
         }},
        {"trade_swaps", [](const Claim& c) { return c.figures_are({Deal(c).given, Deal(c).got}); }},
        {"counter_for_more",
         [](const Claim& c) {
             const Terms& offer = c.before.bargain.offer;
             return c.action.terms == Terms{offer.get, offer.give + Cards::of(c.kind(0))};
         }},
        {"confirms_weakest",
         [](const Claim& c) {
             return c.before.bargain.willing.size() > 1 &&
                    c.trails(c.action.other, c.before.bargain.willing) &&
                    c.figures_are({c.shown(c.action.other)});
         }},
    };
    claims.merge(refusal_claims());
    claims.merge(own_hand_claims());
    return claims;
}

}  // namespace parlor::catan::testing

// What the reasons for Fortune cards, discards and the robber claim.
#include <algorithm>

#include "catan/bots/claims/claims.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::testing {
namespace {

int knights_to_take(const Claim& c) {
    return std::max(3, c.most_of_rivals(&Player::knights) + 1);
}

bool counts_knights(const Claim& c) {
    return c.after.largest_army != c.seat && c.figures_are({c.player.knights + 1, knights_to_take(c)});
}

int cost_to_rivals(const Claim& c, Hex hex) {
    int pips = 0;
    for (const Seat rival : c.rivals) pips += c.harvest(rival, {hex}).size();
    return pips;
}

/// The most that another legal move of the robber would cost the rivals. It can spare the mover's own hexes.
int best_cost(const Claim& c, bool spares_own) {
    int most = 0;
    for (const Hex hex : robber_sites(c.rules, c.before) - HexSet{c.before.robber}) {
        if (!spares_own || c.harvest(c.seat, {hex}).empty()) most = std::max(most, cost_to_rivals(c, hex));
    }
    return most;
}

bool any_rival(const Claim& c, const std::function<bool(Seat)>& holds) {
    for (const Seat rival : c.rivals) {
        if (holds(rival)) return true;
    }
    return false;
}

bool blocks_first_of(const Claim& c, SeatSet among) {
    return any_rival(c, [&](Seat rival) {
        return c.leads(rival, among) && c.figure(0) > 0 &&
               c.figures_are({c.harvest(rival, {c.action.hex}).size(), c.shown(rival)});
    });
}

int victims_cards(const Claim& c) {
    return c.before.hands[c.action.other].cards.size();
}

bool robs_biggest(const Claim& c) {
    return Claim::tops(c.action.other, c.rivals,
                       [&](Seat rival) { return c.before.hands[rival].cards.size(); });
}

/// Whether the move gains a card that is part of this cost.
bool pays_for(const Claim& c, const Cards& cost) {
    return cost[c.kind(0)] > 0 && c.after.hands[c.seat].cards[c.kind(0)] > c.hand[c.kind(0)];
}

bool suits_cards(const Claim& c) {
    const Cards harvest = c.harvest();
    const int paying = harvest[Resource::wool] + harvest[Resource::grain] + harvest[Resource::ore];
    return c.figures_are({paying, harvest.size()}) && 2 * paying > harvest.size();
}

bool has_no_site(const Claim& c) {
    for (const Corner corner : c.rules.grid().ends_of(c.player.roads)) {
        if (c.is_open(corner)) return false;
    }
    return true;
}

bool names_banks_price(const Claim& c) {
    int rate = 4;
    for (const Resource kind : resources)
        rate = std::min(rate, best_rate(c.rules.island, c.player.buildings(), kind));
    return c.figures_are({rate * c.action.terms.get.size()});
}

Claims robber_claims() {
    return {
        {"nothing_to_block", [](const Claim& c) { return best_cost(c, true) == 0; }},
        {"rivals_protected",
         [](const Claim& c) { return c.rules.options.friendly_robber && best_cost(c, false) == 0; }},
        {"only_hex", [](const Claim& c) { return robber_sites(c.rules, c.before).size() == 1; }},
        {"blocks_nobody", [](const Claim& c) { return cost_to_rivals(c, c.action.hex) == 0; }},
        {"robs_leader",
         [](const Claim& c) {
             return c.leads(c.action.other, c.before.everyone()) && c.figures_are({c.shown(c.action.other)});
         }},
        {"robs_biggest_hand",
         [](const Claim& c) { return robs_biggest(c) && c.figures_are({victims_cards(c)}); }},
        {"robs_hand", [](const Claim& c) { return c.figures_are({victims_cards(c)}); }},
        {"blocks_leader", [](const Claim& c) { return blocks_first_of(c, c.before.everyone()); }},
        {"blocks_closest_rival", [](const Claim& c) { return blocks_first_of(c, c.rivals); }},
        {"best_block",
         [](const Claim& c) {
             return c.figures_are({cost_to_rivals(c, c.action.hex)}) && c.figure(0) == best_cost(c, false);
         }},
        {"blocks_only_source",
         [](const Claim& c) {
             return any_rival(c, [&](Seat rival) {
                 return c.figure(1) > 0 && c.harvest(rival)[c.kind(0)] == c.figure(1) &&
                        c.harvest(rival, {c.action.hex})[c.kind(0)] == c.figure(1);
             });
         }},
        {"blocks_and_robs",
         [](const Claim& c) {
             return robs_biggest(c) && c.figures_are({cost_to_rivals(c, c.action.hex), victims_cards(c)});
         }},
        {"blocks_harvest",
         [](const Claim& c) {
             return c.figure(0) == cost_to_rivals(c, c.action.hex) &&
                    c.kind(1) == c.rules.island[c.action.hex].resource();
         }},
    };
}

}  // namespace

Claims card_claims() {
    Claims claims{
        {"wins", [](const Claim& c) { return c.after.winner == c.seat; }},
        {"buys_card_for_army",
         [](const Claim& c) {
             return c.before.largest_army != c.seat && c.figures_are({knights_to_take(c) - c.player.knights});
         }},
        {"buys_card_for_harvest", suits_cards},
        {"buys_card_without_site", has_no_site},
        {"takes_largest_army",
         [](const Claim& c) {
             return c.before.largest_army != c.seat && c.after.largest_army == c.seat &&
                    c.figures_are({c.player.knights + 1});
         }},
        {"defends_largest_army",
         [](const Claim& c) {
             return c.before.largest_army == c.seat &&
                    c.figures_are({c.player.knights + 1, c.most_of_rivals(&Player::knights)});
         }},
        {"chases_largest_army", counts_knights},
        {"counts_toward_army", counts_knights},
        {"frees_hex",
         [](const Claim& c) { return c.figure(0) > 0 && c.blocked() == Cards::of(c.kind(1), c.figure(0)); }},
        {"best_monopoly", [](const Claim& c) { return c.pile(0) == c.after.hands[c.seat].cards - c.hand; }},
        {"free_cards", names_banks_price},
        {"free_roads", [](const Claim& c) { return c.action.verb == Verb::play_road_building; }},
        {"pays_for_city", [](const Claim& c) { return pays_for(c, c.rules.costs.city); }},
        {"pays_for_settlement", [](const Claim& c) { return pays_for(c, c.rules.costs.settlement); }},
        {"pays_for_card", [](const Claim& c) { return pays_for(c, c.rules.costs.development); }},
        {"pays_for_road", [](const Claim& c) { return pays_for(c, c.rules.costs.road); }},
        {"avoids_discard",
         [](const Claim& c) {
             return c.figures_are({c.hand.size()}) && c.hand.size() > c.rules.options.discard_limit &&
                    c.after.hands[c.seat].cards.size() < c.hand.size();
         }},
        {"discards_plentiful",
         [](const Claim& c) {
             return c.action.terms.give[c.kind(0)] > 0 && c.harvest()[c.kind(0)] == c.figure(1) &&
                    c.figure(1) == std::ranges::max(c.harvest().counts);
         }},
    };
    claims.merge(robber_claims());
    return claims;
}

}  // namespace parlor::catan::testing

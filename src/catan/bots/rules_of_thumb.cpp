#include "catan/bots/rules_of_thumb.hpp"

#include <algorithm>

#include "catan/bots/steps.hpp"

namespace parlor::catan::bots {
namespace {

/// A yield of this much makes a resource a steady one.
constexpr float fair_yield = 4;
/// A settlement is a point, even on a corner that yields nothing.
constexpr float barest_site = 3;

float worth_of_economy(const Economy& economy, const Thumb& thumb, float way_to_go) {
    float yield = 0;
    float variety = 0;
    for (const Resource kind : resources) {
        const float amount = economy.yield[kind] - thumb.blocked * economy.blocked[kind];
        const float for_cities = kind >= Resource::grain ? thumb.city_yield : 0;
        yield += amount * (1 + for_cities + thumb.harbor * (4 - economy.rates[kind]) / 2);
        variety += std::min(amount / fair_yield, 1.F);
    }
    return yield * (thumb.late_yield + (thumb.yield - thumb.late_yield) * way_to_go) +
           variety * thumb.variety;
}

float worth_of_sites(const Prospects& prospects, const Thumb& thumb, int roads_left) {
    float best = 0;
    float share = 1;
    for (int roads = 0; roads <= std::min(farthest_site, roads_left); ++roads) {
        const Sites& sites = prospects.sites[roads];
        if (sites.count > 0)
            best = std::max(best, share * (barest_site + (3 * sites.best + sites.best_uncontested) / 4));
        share *= thumb.road_away;
    }
    return thumb.site * best;
}

float worth_of_cards(const Rules& rules, const State& state, Seat seat, const Prospects& prospects,
                     const Thumb& thumb) {
    const Cards& cards = state.hands[seat].cards;
    const Player& player = state.players[seat];
    const auto nearness = [&](const Cards& cost) {
        const float part = 1 - static_cast<float>(lacking(cards, cost).size()) / cost.size();
        return part * part;
    };
    float nearest = state.deck_size > 0 ? nearness(rules.costs.development) / 3 : 0;
    if (!player.settlements.empty() && player.cities.size() < rules.supplies.cities)
        nearest = std::max(nearest, nearness(rules.costs.city));
    if (player.settlements.size() < rules.supplies.settlements) {
        if (prospects.sites[0].count > 0)
            nearest = std::max(nearest, nearness(rules.costs.settlement));
        else
            nearest = std::max(nearest, nearness(rules.costs.road) / 4);
    }
    // Cards beyond a big hand are worth nothing, or a player with no use for them would hoard for ever.
    constexpr int big_hand = 10;
    return thumb.card * std::min(cards.size(), big_hand) + thumb.progress * nearest -
           (discard_due(rules.options, cards.size()) > 0 ? thumb.overflow : 0);
}

/// Progress toward an award counts for less the farther behind it is, and for little once it is safe.
/// The army's threshold serves for the road's too.
float race(int own, int best_rival) {
    constexpr int safe_lead = 2;
    const int behind = std::max(0, best_rival - own);
    return std::min(own, std::max(best_rival, smallest_largest_army) + safe_lead) / (1 + 0.5F * behind);
}

}  // namespace

float worth_by_thumb(const Rules& rules, const State& state, Seat seat, const Prospects& prospects,
                     const Thumb& thumb) {
    const Player& player = state.players[seat];
    const Developments& held = state.hands[seat].developments;
    const int score = prospects.points + held[Development::victory_point];
    // By the rivals' points and not its own, so that scoring never makes its yield seem to shrink.
    const float way_to_go =
        std::clamp((rules.options.points_to_win - prospects.rival_points) / 8.F, 0.F, 1.F);
    const int knights = held[Development::knight];
    const int boons = held.size() - knights - held[Development::victory_point];
    return score + worth_of_economy(prospects.economy, thumb, way_to_go) +
           worth_of_sites(prospects, thumb, rules.supplies.roads - player.roads.size()) +
           worth_of_cards(rules, state, seat, prospects, thumb) + thumb.knight * knights +
           thumb.boon * boons +
           thumb.army *
               (race(player.knights, prospects.rival_knights) +
                race(player.knights + knights, prospects.rival_knights)) /
               2 +
           thumb.road * race(player.road_length, prospects.rival_road);
}

}  // namespace parlor::catan::bots

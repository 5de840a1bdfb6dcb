#include "catan/bots/evaluation/heuristic.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"
#include "catan/bots/turn_state.hpp"

namespace parlor::catan::bots {
namespace {

/// A resource counts fully toward variety once its yield is this high.
constexpr float steady_yield = 4;
/// Every site is worth this much, because a settlement scores a point even where it yields nothing.
constexpr float base_site_value = 3;
/// The game is young while the best rival lacks at least this many points.
constexpr float young_game_points = 8;

/// The chance of a 7 in so many rolls, as a fraction of that in the longest wait.
constexpr auto seven_risks = [] {
    std::array<float, most_rolls_to_wait + 1> risks{};
    for (int rolls = 1; rolls <= most_rolls_to_wait; ++rolls)
        risks[rolls] = risks[rolls - 1] + (1 - risks[rolls - 1]) / 6;
    for (float& risk : risks) risk /= risks.back();
    return risks;
}();

float economy_value(const Economy& economy, const EvalWeights& weights, float game_left) {
    float yield = 0;
    float variety = 0;
    for (const Resource kind : resources) {
        const float amount = economy.yield[kind] - weights.blocked * economy.blocked[kind];
        const float for_cities = kind == Resource::grain || kind == Resource::ore ? weights.city_yield : 0;
        yield += amount * (1 + for_cities + weights.harbor * (4 - economy.rates[kind]) / 2);
        variety += std::min(amount / steady_yield, 1.F);
    }
    return yield * (weights.late_yield + (weights.yield - weights.late_yield) * game_left) +
           variety * weights.variety;
}

float sites_value(const Prospects& prospects, const EvalWeights& weights, int roads_left) {
    float best = 0;
    float share = 1;
    for (int roads = 0; roads <= std::min(farthest_site, roads_left); ++roads) {
        const Sites& sites = prospects.sites[roads];
        if (sites.count > 0)
            best = std::max(best, share * (base_site_value + (3 * sites.best + sites.best_uncontested) / 4));
        share *= weights.road_discount;
    }
    if (prospects.roads_to_far_site > 0)
        best = share * base_site_value * (farthest_site + 1) / prospects.roads_to_far_site;
    return weights.site * best;
}

float hand_value(const Rules& rules, const State& state, Seat seat, const Prospects& prospects,
                 const EvalWeights& weights) {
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
    const float risk =
        discard_due(rules.options, cards.size()) > 0 ? seven_risks[next_turn_of(state, seat).rolls] : 0;
    return weights.card * std::min(cards.size(), big_hand) + weights.progress * nearest -
           weights.overflow * risk;
}

/// Progress toward an award counts for less the farther behind the player is, and stops counting once the
/// lead is safe. Both awards use the army's threshold.
float award_progress(int own, int best_rival) {
    constexpr int safe_lead = 2;
    const int behind = std::max(0, best_rival - own);
    return std::min(own, std::max(best_rival, smallest_largest_army) + safe_lead) / (1 + 0.5F * behind);
}

}  // namespace

float heuristic_value(const Rules& rules, const State& state, Seat seat, const Prospects& prospects,
                      const EvalWeights& weights) {
    const Player& player = state.players[seat];
    const Developments& held = state.hands[seat].developments;
    const int score = prospects.points + held[Development::victory_point];
    // The stage of the game is read from the rivals' points, so that scoring never lowers the value of the
    // player's own yield.
    const float game_left =
        std::clamp((rules.options.points_to_win - prospects.rival_points) / young_game_points, 0.F, 1.F);
    const int knights = held[Development::knight];
    const int progress_cards = held.size() - knights - held[Development::victory_point];
    return score + economy_value(prospects.economy, weights, game_left) +
           sites_value(prospects, weights, rules.supplies.roads - player.roads.size()) +
           hand_value(rules, state, seat, prospects, weights) + weights.knight * knights +
           weights.progress_card * progress_cards +
           weights.army *
               (award_progress(player.knights, prospects.rival_knights) +
                award_progress(player.knights + knights, prospects.rival_knights)) /
               2 +
           weights.road * award_progress(player.road_length, prospects.rival_road);
}

}  // namespace parlor::catan::bots

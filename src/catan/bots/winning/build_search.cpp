#include "catan/bots/winning/build_search.hpp"

#include "catan/bots/costs.hpp"

namespace parlor::catan::bots {
namespace {

bool has_no_longer_rival(const PublicState& board, Seat seat) {
    int length = shortest_longest_road;
    for (const Player& player : board.players.values) length = std::max(length, player.road_length);
    return board.players[seat].road_length == length;
}

}  // namespace

BuildSearch::BuildSearch(const Rules& rules, const PublicState& board, Seat seat, Effort& effort)
    : rules_(rules),
      effort_(effort),
      player_(board.players[seat]),
      deck_size_(board.deck_size),
      holds_award_(board.longest_road == seat),
      deserves_award_(has_no_longer_rival(board, seat)),
      layouts_(rules.island, board, seat, effort) {}

template <class Test>
bool BuildSearch::any_combination(const Funds& funds, int more_cards, Target target, const Test& test) const {
    const Costs& costs = rules_.costs;
    const Supplies& supplies = rules_.supplies;
    const int roads_left = supplies.roads - player_.roads.size();
    const int cities_left = supplies.cities - player_.cities.size();
    const int sure_points = deck_size_ - target.non_points;
    const int cards = funds.hand.size() + more_cards;
    const bool award_is_safe = holds_award_ && deserves_award_;
    const int cheapest_point = std::min({costs.settlement.size(), costs.city.size(),
                                         sure_points > 0 ? costs.development.size() : costs.city.size()});
    if (cheapest_point * (target.points - (holds_award_ ? 0 : award_points)) > cards) return false;

    const auto any_with = [&](LayoutGoal goal) {
        const bool builds = goal.settlements > 0 || goal.longest_road || funds.free_roads > 0;
        const int to_go = target.points - goal.settlements - (goal.longest_road ? award_points : 0) +
                          (holds_award_ && !award_is_safe && builds ? award_points : 0);
        const int settlements = player_.settlements.size() + goal.settlements;
        // A city returns a settlement to the supply, so some cities may be needed for that alone.
        const int fewest_cities = std::max({0, settlements - supplies.settlements, to_go - sure_points});
        const int most_cities = std::min({cities_left, settlements, std::max(to_go, fewest_cities)});
        for (int cities = most_cities; cities >= fewest_cities; --cities) {
            Combination combination{goal, {cities, to_go > cities ? to_go - cities + target.non_points : 0}};
            if (goal.settlements * costs.settlement.size() + cities * costs.city.size() +
                    combination.others.developments * costs.development.size() >
                cards)
                continue;
            const Cards cost = times(goal.settlements, costs.settlement) + times(cities, costs.city) +
                               times(combination.others.developments, costs.development);
            const auto affords = [&](int roads) {
                const Cards all = cost + times(std::max(0, roads - funds.free_roads), costs.road);
                return shortfall(funds.hand, all, layouts_.best_rates(goal.settlements)) <= more_cards;
            };
            if (!affords(0)) continue;
            while (combination.most_roads < roads_left && affords(combination.most_roads + 1))
                ++combination.most_roads;
            if (test(combination)) return true;
        }
        return false;
    };

    const int most_settlements = std::min(target.points + (holds_award_ && !award_is_safe ? award_points : 0),
                                          cards / costs.settlement.size());
    for (int settlements = 0; settlements <= most_settlements; ++settlements) {
        if (any_with({settlements, false}) || (!award_is_safe && any_with({settlements, true}))) return true;
    }
    return false;
}

std::optional<Action> BuildSearch::first_action(const Funds& funds, Target target) {
    std::optional<Action> first;
    any_combination(funds, funds.year_of_plenty ? 2 : 0, target, [&](const Combination& combination) {
        for (int rank = 0; !first; ++rank) {
            const Layout* layout = layouts_.find(combination.goal, rank, combination.most_roads);
            if (layout == nullptr || effort_.is_spent()) return false;
            first = first_payment(rules_, player_, funds, *layout, combination.others, effort_);
        }
        return true;
    });
    return first;
}

bool BuildSearch::is_in_reach(const Cards& hand, int more_cards, Target target) {
    return target.points <= 0 ||
           any_combination({.hand = hand}, more_cards, target, [&](const Combination& combination) {
               return layouts_.find(combination.goal, 0, combination.most_roads) != nullptr;
           });
}

}  // namespace parlor::catan::bots

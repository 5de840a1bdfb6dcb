#include "catan/bots/planning/steps.hpp"

#include <algorithm>

#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// Gives each place for the current player's next road a cheap score.
class RoadPriority {
public:
    RoadPriority(const BoardCache& cache, const Position& position)
        : grid_(cache.grid),
          player_(position.state.players[position.state.turn]),
          prospects_(position.prospects[position.state.turn]),
          occupancy_(grid_, position.state),
          value_of_(cache, prospects_.economy),
          network_(grid_.ends_of(player_.roads) | player_.buildings()) {}

    float operator()(Edge edge) const {
        const int length = longest_path_with(grid_, edge, player_.roads,
                                             occupancy_.built - player_.buildings(), player_.road_length);
        const bool in_the_race = length >= std::max(prospects_.rival_road, shortest_longest_road) - 1;
        return best_site(edge) + (length - player_.road_length) * (in_the_race ? 7.F : 2.F);
    }

private:
    /// The road is worth the best site that it brings nearer, halved for each further road needed.
    float best_site(Edge edge) const {
        CornerSet frontier = CornerSet{grid_[edge].ends[0], grid_[edge].ends[1]} - network_;
        CornerSet reached = network_ | frontier;
        const int farthest = std::max(farthest_site, prospects_.roads_to_far_site);
        float best = 0;
        float share = 1;
        for (int roads = 1;; ++roads) {
            for (const Corner corner : frontier& occupancy_.open)
                best = std::max(best, share * (3 + value_of_(corner)));
            if (roads == farthest || frontier.empty()) return best;
            frontier = grid_.ends_of(grid_.edges_at(frontier - occupancy_.built) & occupancy_.free) - reached;
            reached |= frontier;
            if (roads < farthest_site) share /= 2;
        }
    }

    const Grid& grid_;
    const Player& player_;
    const Prospects& prospects_;
    Occupancy occupancy_;
    SiteValue value_of_;
    CornerSet network_;
};

/// Lists only the `most` roads of highest priority, because most places for a road are useless.
void list_roads(const Evaluator& evaluator, const Position& position, int most, Steps& steps) {
    const EdgeSet sites = road_sites(evaluator.rules().grid(), position.state, position.state.turn);
    if (sites.size() <= most) {
        for (const Edge edge : sites) steps.push_back(Action::road(edge));
        return;
    }
    const RoadPriority priority_of(evaluator.board_cache(), position);
    std::vector<std::pair<float, Edge>> ranked;
    ranked.reserve(sites.size());
    for (const Edge edge : sites) ranked.emplace_back(-priority_of(edge), edge);
    std::partial_sort(ranked.begin(), ranked.begin() + most, ranked.end());
    for (int at = 0; at < most; ++at) steps.push_back(Action::road(ranked[at].second));
}

/// Whether one of the corners yields all that this one does, and more.
bool has_richer(const BoardCache& cache, CornerSet corners, Corner corner) {
    const Cards& yield = cache.yields[corner];
    for (const Corner other : corners) {
        if (cache.yields[other] != yield && cache.yields[other].includes(yield)) return true;
    }
    return false;
}

void list_purchases(const Evaluator& evaluator, const Position& position, int most_roads, Steps& steps) {
    const Rules& rules = evaluator.rules();
    const State& state = position.state;
    const Player& player = state.players[state.turn];
    const auto affords = [&](const Cards& cost) {
        return shortfall(state.hands[state.turn].cards, cost, position.prospects[state.turn].economy.rates) ==
               0;
    };
    if (affords(rules.costs.city) && player.cities.size() < rules.supplies.cities) {
        for (const Corner corner : player.settlements) {
            if (!has_richer(evaluator.board_cache(),
                            player.settlements - corners_under(rules.grid(), state.robber), corner))
                steps.push_back(Action::city(corner));
        }
    }
    if (affords(rules.costs.settlement) && player.settlements.size() < rules.supplies.settlements) {
        for (const Corner corner : settlement_sites(evaluator.rules().grid(), state, state.turn))
            steps.push_back(Action::settlement(corner));
    }
    if (affords(rules.costs.road) && player.roads.size() < rules.supplies.roads)
        list_roads(evaluator, position, most_roads, steps);
    if (affords(rules.costs.development) && state.deck_size > 0) steps.push_back({Verb::buy_development});
}

void list_trades(const Position& position, Steps& steps) {
    const State& state = position.state;
    for (const Resource give : resources) {
        const int rate = position.prospects[state.turn].economy.rates[give];
        if (state.hands[state.turn].cards[give] < rate) continue;
        for (const Resource get : resources) {
            if (get != give && state.bank[get] > 0) steps.push_back(Action::bank_trade(give, rate, get));
        }
    }
}

void list_card_plays(const State& state, Steps& steps) {
    if (can_play(state, Development::road_building)) steps.push_back({Verb::play_road_building});
    if (can_play(state, Development::monopoly)) {
        for (const Resource kind : resources) steps.push_back(Action::monopoly(kind));
    }
    if (!can_play(state, Development::year_of_plenty)) return;
    any_choice(state.bank, std::min(2, state.bank.size()), [&](const Cards& cards) {
        steps.push_back(Action::year_of_plenty(cards));
        return false;
    });
}

}  // namespace

void list_steps(const Evaluator& evaluator, const Position& position, int most_roads, Steps& steps) {
    const State& state = position.state;
    steps.clear();
    if (state.prompt() == Prompt::road) {
        list_roads(evaluator, position, most_roads, steps);
    } else if (state.prompt() == Prompt::main) {
        list_purchases(evaluator, position, most_roads, steps);
        list_trades(position, steps);
        list_card_plays(state, steps);
    }
}

std::optional<Action> next_trade(const Rules& rules, const Position& position, const Action& step,
                                 const Cards& later) {
    const State& state = position.state;
    const Cards& hand = state.hands[state.turn].cards;
    const Cards cost = cost_of(rules.costs, step.verb);
    if (state.prompt() != Prompt::main || hand.includes(cost)) return std::nullopt;

    // The bot prefers to give what no later step needs, then what has the best rate, then what it holds and
    // yields most of.
    const Economy& economy = position.prospects[state.turn].economy;
    const auto ease = [&](Resource kind) {
        const int left = hand[kind] - cost[kind] - economy.rates[kind];
        if (left < 0 || position.traded.get[kind] > 0) return -1;
        return (left >= later[kind] ? 2000 : 1000) - 100 * economy.rates[kind] + 6 * left +
               economy.yield[kind];
    };
    const Resource give = std::ranges::max(resources, {}, ease);
    const Resource get = lacking(hand, cost).nth(0);
    if (ease(give) < 0 || state.bank[get] == 0 || position.traded.give[get] > 0) return std::nullopt;
    return Action::bank_trade(give, economy.rates[give], get);
}

bool apply_step(const Rules& rules, Position& position, const Action& step, const Cards& later) {
    const auto take = [&](const Action& action) {
        apply(rules, position.state, action);
        position.traded.give += action.terms.give;
        position.traded.get += action.terms.get;
    };
    while (const std::optional<Action> trade = next_trade(rules, position, step, later)) take(*trade);
    if (undoes(step.terms, position.traded) || check(rules, position.state, position.state.turn, step))
        return false;
    take(step);
    return true;
}

void evaluate_step(const Evaluator& evaluator, Position& position, const Action& step) {
    const State& state = position.state;
    switch (step.verb) {
        case Verb::build_road:
        case Verb::play_knight:
        case Verb::build_settlement:
        case Verb::build_city: evaluator.board_changed(position, step); break;
        case Verb::play_monopoly:
            for (const Seat seat : state.everyone()) evaluator.hand_changed(position, seat);
            break;
        case Verb::buy_development: break;
        default: evaluator.hand_changed(position, state.turn);
    }
}

bool take_step(const Evaluator& evaluator, Position& position, const Action& step, const Cards& later) {
    if (!apply_step(evaluator.rules(), position, step, later)) return false;
    evaluate_step(evaluator, position, step);
    return true;
}

float expected_chance(const Evaluator& evaluator, const Position& position, Seat seat) {
    if (position.state.prompt() != Prompt::draw) return position.chance_of(seat);
    const Developments& deck = position.state.deck;
    float chance = 0;
    for (const Development card : developments) {
        if (deck[card] <= 0) continue;
        Position drawn = position;
        apply(evaluator.rules(), drawn.state, card);
        evaluator.card_drawn(drawn);
        chance += drawn.chance_of(seat) * deck[card] / deck.size();
    }
    return chance;
}

}  // namespace parlor::catan::bots

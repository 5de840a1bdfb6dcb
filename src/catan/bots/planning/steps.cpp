#include "catan/bots/planning/steps.hpp"

#include <algorithm>

#include "catan/bots/turn_state.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// Lists only the `most` roads of highest priority, because most places for a road are useless.
void list_roads(const Evaluator& evaluator, const Position& position, int most, Steps& steps) {
    const Seat seat = position.state.turn;
    const EdgeSet sites = road_sites(evaluator.rules().grid(), position.state, seat);
    if (sites.size() <= most) {
        for (const Edge edge : sites) steps.push_back(Action::road(edge));
        return;
    }
    FixedVector<std::pair<float, Edge>, most_edges> ranked;
    for (const Edge edge : sites) ranked.push_back({-evaluator.road_priority(position, edge), edge});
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
                            player.settlements - evaluator.rules().grid()[state.robber].corners, corner))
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

void list_card_plays(const Rules& rules, const State& state, Steps& steps) {
    if (can_play(state, Development::road_building)) steps.push_back({Verb::play_road_building});
    if (!can_play(state, Development::year_of_plenty) && !can_play(state, Development::monopoly)) return;
    for (const Action& action : legal_actions(rules, state)) {
        if (action.verb == Verb::play_year_of_plenty || action.verb == Verb::play_monopoly)
            steps.push_back(action);
    }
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
        list_card_plays(evaluator.rules(), state, steps);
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
        case Verb::play_knight: evaluator.board_changed(position, false); break;
        case Verb::build_settlement:
        case Verb::build_city: evaluator.board_changed(position, true); break;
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
        evaluator.hand_changed(drawn, drawn.state.turn);
        chance += drawn.chance_of(seat) * deck[card] / deck.size();
    }
    return chance;
}

}  // namespace parlor::catan::bots

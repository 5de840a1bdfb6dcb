#include "catan/bots/evaluation/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "catan/bots/evaluation/heuristic.hpp"
#include "catan/bots/evaluation/network.hpp"

namespace parlor::catan::bots {
namespace {

/// A lead of one point multiplies a player's odds by about 1.8. Hard's network was trained with this value.
constexpr float strength_of_a_point = 0.6F;

}  // namespace

PerSeat<float> softmax(const PerSeat<float>& strengths, int seats, float unassigned) {
    const float most = *std::max_element(strengths.values.begin(), strengths.values.begin() + seats);
    PerSeat<float> chances;
    float total = unassigned;
    for (const Seat seat : SeatSet::first(seats)) total += chances[seat] = std::exp(strengths[seat] - most);
    for (float& chance : chances.values) chance /= total;
    return chances;
}

PerSeat<float> Position::chances() const {
    // A little weight goes to nobody, so that every chance stays below that of a game already won.
    if (state.winner == Seat::none) return softmax(strengths, state.seats, 1e-3F);
    PerSeat<float> chances;
    chances[state.winner] = 1;
    return chances;
}

float Position::chance_of(Seat seat) const {
    return chances()[seat];
}

Position Evaluator::evaluate(const State& state) const {
    Position position{state};
    for (const Seat seat : state.everyone()) {
        position.prospects[seat] = prospects_of(cache_, state, seat, economy_of(cache_, state, seat));
        hand_changed(position, seat);
    }
    return position;
}

float Evaluator::road_priority(const Position& position, Edge edge) const {
    const State& state = position.state;
    const Player& player = state.players[state.turn];
    const Prospects& prospects = position.prospects[state.turn];
    const auto [one, other] = cache_.grid[edge].ends;

    // The road is worth the best site that it brings nearer, halved for each further road needed.
    const SiteValue value_of(cache_, prospects.economy);
    const CornerSet open = open_corners(cache_.grid, state);
    const CornerSet network = cache_.grid.ends_of(player.roads) | player.buildings();
    const CornerSet passable = cache_.grid.corners() - all_buildings(state);
    const EdgeSet free = cache_.grid.edges() - all_roads(state);
    CornerSet frontier = CornerSet{one, other} - network;
    CornerSet reached = network | frontier;
    float score = 0;
    for (const float share : {1.F, 0.5F, 0.25F}) {
        for (const Corner corner : frontier& open) score = std::max(score, share * (3 + value_of(corner)));
        frontier = cache_.grid.ends_of(cache_.grid.edges_at(frontier & passable) & free) - reached;
        reached |= frontier;
    }

    const int length = longest_path_with(cache_.grid, edge, player.roads,
                                         all_buildings(state) - player.buildings(), player.road_length);
    const bool in_the_race = length >= std::max(prospects.rival_road, shortest_longest_road) - 1;
    return score + (length - player.road_length) * (in_the_race ? 7.F : 2.F);
}

void Evaluator::hand_changed(Position& position, Seat seat) const {
    const Prospects& prospects = position.prospects[seat];
    float strength =
        strength_of_a_point * heuristic_value(rules_, position.state, seat, prospects, style_.weights);
    if (style_.network != nullptr)
        strength += style_.network->strength(features_of(rules_, cache_, position.state, seat, prospects));
    position.strengths[seat] = strength;
}

void Evaluator::board_changed(Position& position, bool settlement_or_city) const {
    const State& state = position.state;
    for (const Seat seat : state.everyone()) {
        Prospects& before = position.prospects[seat];
        const bool own = seat == state.turn;
        const Prospects updated =
            prospects_of(cache_, state, seat,
                         own && settlement_or_city ? economy_of(cache_, state, seat) : before.economy);
        if (!own && updated == before) continue;
        before = updated;
        hand_changed(position, seat);
    }
}

void Evaluator::robber_moved(Position& position, Hex from) const {
    const State& state = position.state;
    const CornerSet touched = cache_.grid[from].corners | cache_.grid[state.robber].corners;
    for (const Seat seat : state.everyone()) {
        if (!state.players[seat].buildings().meets(touched)) continue;
        position.prospects[seat].economy.blocked = blocked_yield(cache_, state, seat);
        hand_changed(position, seat);
    }
}

float log_odds(float chance) {
    constexpr float least = 1e-6F;
    return std::log((chance + least) / (1 - chance + least));
}

}  // namespace parlor::catan::bots

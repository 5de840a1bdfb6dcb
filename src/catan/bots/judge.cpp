#include "catan/bots/judge.hpp"

#include <algorithm>
#include <cmath>

#include "catan/bots/network.hpp"
#include "catan/bots/rules_of_thumb.hpp"

namespace parlor::catan::bots {
namespace {

/// A lead of a point, or of its worth, multiplies a player's odds by about 1.8. Hard's network was trained
/// with it.
constexpr float strength_of_a_point = 0.6F;

}  // namespace

PerSeat<float> Position::chances() const {
    PerSeat<float> chances;
    if (state.winner != Seat::none) {
        chances[state.winner] = 1;
        return chances;
    }
    const float most = *std::max_element(strengths.values.begin(), strengths.values.begin() + state.seats);
    // The doubt keeps every chance below that of a game that is already won.
    constexpr float doubt = 1e-3F;
    float total = doubt;
    for (const Seat seat : state.everyone()) total += chances[seat] = std::exp(strengths[seat] - most);
    for (float& chance : chances.values) chance /= total;
    return chances;
}

float Position::chance_of(Seat seat) const {
    return chances()[seat];
}

Position Judge::position(const State& state) const {
    Position position{state};
    for (const Seat seat : state.everyone()) {
        position.prospects[seat] = prospects_of(atlas_, state, seat, economy_of(atlas_, state, seat));
        hand_changed(position, seat);
    }
    return position;
}

float Judge::glance_at_road(const Position& position, Edge edge) const {
    const State& state = position.state;
    const Player& player = state.players[state.turn];
    const Prospects& prospects = position.prospects[state.turn];
    const auto [one, other] = grid[edge].ends;

    // The sites that it brings nearer, each halved for a road that it would still need.
    const SiteWorth worth_of(atlas_, prospects.economy);
    const CornerSet open = open_corners(state);
    const CornerSet network = ends_of(player.roads) | player.buildings();
    const CornerSet passable = CornerSet::all() - all_buildings(state);
    const EdgeSet free = EdgeSet::all() - all_roads(state);
    CornerSet frontier = CornerSet{one, other} - network;
    CornerSet reached = network | frontier;
    float merit = 0;
    for (const float share : {1.F, 0.5F, 0.25F}) {
        for (const Corner corner : frontier& open) merit = std::max(merit, share * (3 + worth_of(corner)));
        frontier = ends_of(edges_at(frontier & passable) & free) - reached;
        reached |= frontier;
    }

    const int length =
        longest_path_with(edge, player.roads, all_buildings(state) - player.buildings(), player.road_length);
    const bool in_the_race = length >= std::max(prospects.rival_road, shortest_longest_road) - 1;
    return merit + (length - player.road_length) * (in_the_race ? 7.F : 2.F);
}

void Judge::hand_changed(Position& position, Seat seat) const {
    const Prospects& prospects = position.prospects[seat];
    float strength =
        strength_of_a_point * worth_by_thumb(rules_, position.state, seat, prospects, style_.thumb);
    if (style_.network != nullptr)
        strength += style_.network->strength(features_of(rules_, atlas_, position.state, seat, prospects));
    position.strengths[seat] = strength;
}

void Judge::board_changed(Position& position, bool settlement_or_city) const {
    const State& state = position.state;
    for (const Seat seat : state.everyone()) {
        Prospects& before = position.prospects[seat];
        const bool own = seat == state.turn;
        const Prospects now =
            prospects_of(atlas_, state, seat,
                         own && settlement_or_city ? economy_of(atlas_, state, seat) : before.economy);
        if (!own && now == before) continue;
        before = now;
        hand_changed(position, seat);
    }
}

void Judge::robber_moved(Position& position, Hex from) const {
    const State& state = position.state;
    const CornerSet touched = grid[from].corners | grid[state.robber].corners;
    for (const Seat seat : state.everyone()) {
        if (!state.players[seat].buildings().meets(touched)) continue;
        position.prospects[seat].economy.blocked = blocked_yield(atlas_, state, seat);
        hand_changed(position, seat);
    }
}

float log_odds(float chance) {
    constexpr float least = 1e-6F;
    return std::log((chance + least) / (1 - chance + least));
}

}  // namespace parlor::catan::bots

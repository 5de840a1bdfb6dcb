#include "parlor/catan/figures.hpp"

#include <algorithm>
#include <tuple>

namespace parlor::catan {
namespace {

/// The longest path that leaves `from` along `roads`. It adds every road that it tries to `reached`.
int longest_from(Corner from, EdgeSet roads, CornerSet blocked, EdgeSet& reached) {
    int best = 0;
    for (const Edge edge : grid[from].edges& roads) {
        reached.insert(edge);
        const Corner next = grid[edge].across_from(from);
        const int beyond =
            blocked.contains(next) ? 0 : longest_from(next, roads - EdgeSet{edge}, blocked, reached);
        best = std::max(best, 1 + beyond);
    }
    return best;
}

}  // namespace

CornerSet all_buildings(const PublicState& state) {
    CornerSet corners;
    for (const Player& player : state.players.values) corners |= player.buildings();
    return corners;
}

EdgeSet all_roads(const PublicState& state) {
    EdgeSet edges;
    for (const Player& player : state.players.values) edges |= player.roads;
    return edges;
}

Seat owner_of(const PublicState& state, Corner corner) {
    for (const Seat seat : state.everyone()) {
        if (state.players[seat].buildings().contains(corner)) return seat;
    }
    return Seat::none;
}

Seat owner_of(const PublicState& state, Edge edge) {
    for (const Seat seat : state.everyone()) {
        if (state.players[seat].roads.contains(edge)) return seat;
    }
    return Seat::none;
}

CornerSet ends_of(EdgeSet edges) {
    CornerSet corners;
    for (const Edge edge : edges) corners |= {grid[edge].ends[0], grid[edge].ends[1]};
    return corners;
}

EdgeSet edges_at(CornerSet corners) {
    EdgeSet edges;
    for (const Corner corner : corners) edges |= grid[corner].edges;
    return edges;
}

CornerSet open_corners(const PublicState& state) {
    const CornerSet built = all_buildings(state);
    CornerSet taken = built;
    for (const Corner corner : built) taken |= grid[corner].neighbours;
    return CornerSet::all() - taken;
}

EdgeSet road_sites(const PublicState& state, Seat seat) {
    const Player& player = state.players[seat];
    const CornerSet from = state.opening
                               ? CornerSet{state.last_settled}
                               : (ends_of(player.roads) - all_buildings(state)) | player.buildings();
    return edges_at(from) - all_roads(state);
}

CornerSet settlement_sites(const PublicState& state, Seat seat) {
    return state.opening ? open_corners(state) : open_corners(state) & ends_of(state.players[seat].roads);
}

int longest_path(EdgeSet roads, CornerSet blocked) {
    // A longest path can always be taken to start at a dead end, a fork or a rival's building, unless it is a
    // plain ring.
    CornerSet odd;
    for (const Edge edge : roads) {
        const CornerSet ends{grid[edge].ends[0], grid[edge].ends[1]};
        odd = (odd | ends) - (odd & ends);
    }
    int best = 0;
    EdgeSet reached;
    for (const Corner start : odd | blocked)
        best = std::max(best, longest_from(start, roads, blocked, reached));
    while (reached != roads) {
        const Corner on_ring = grid[(roads - reached).front()].ends[0];
        best = std::max(best, longest_from(on_ring, roads, blocked, reached));
    }
    return best;
}

int road_length(const PublicState& state, Seat seat) {
    const Player& player = state.players[seat];
    return longest_path(player.roads, all_buildings(state) - player.buildings());
}

bool has_rate(const Island& island, CornerSet buildings, Resource give, int count) {
    return count == 4 || (count == 3 && buildings.meets(island.general_harbor_corners())) ||
           (count == 2 && buildings.meets(island.harbor_corners(give)));
}

int best_rate(const Island& island, CornerSet buildings, Resource give) {
    int count = 2;
    while (!has_rate(island, buildings, give, count)) ++count;
    return count;
}

SeatSet victims_at(const PublicState& state, Seat thief, Hex hex) {
    SeatSet victims;
    for (const Seat rival : state.rivals_of(thief)) {
        const Player& player = state.players[rival];
        if (player.hand_size > 0 && player.buildings().meets(grid[hex].corners)) victims.insert(rival);
    }
    return victims;
}

int discard_due(const Options& options, int hand_size) {
    return options.discard_limit > 0 && hand_size > options.discard_limit ? hand_size / 2 : 0;
}

Cards yield_of(const Island& island, Corner corner) {
    Cards yield;
    for (const Hex hex : grid[corner].hexes) {
        if (island[hex].yields()) yield += Cards::of(island[hex].resource(), pips_of(island[hex].number));
    }
    return yield;
}

int public_points(const PublicState& state, Seat seat) {
    const Player& player = state.players[seat];
    return player.settlements.size() + 2 * player.cities.size() +
           (state.longest_road == seat ? award_points : 0) + (state.largest_army == seat ? award_points : 0);
}

int points(const PublicState& state, Seat seat, const Hand& hand) {
    return public_points(state, seat) + hand.developments[Development::victory_point];
}

int points(const State& state, Seat seat) {
    return points(state, seat, state.hands[seat]);
}

FixedVector<Seat, max_seats> ranking(const State& state) {
    const auto merit = [&](Seat seat) { return std::tuple{seat == state.winner, points(state, seat), seat}; };
    FixedVector<Seat, max_seats> order;
    for (SeatSet left = state.everyone(); !left.empty(); left.erase(order.back())) {
        Seat best = left.front();
        for (const Seat seat : left) best = merit(seat) > merit(best) ? seat : best;
        order.push_back(best);
    }
    return order;
}

}  // namespace parlor::catan

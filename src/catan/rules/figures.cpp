#include "parlor/catan/figures.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace parlor::catan {
namespace {

/// Walks along roads in search of the longest path. It changes its sets in place, since they are slow to
/// copy.
class RoadWalker {
public:
    RoadWalker(const Grid& grid, const EdgeSet& roads, const CornerSet& blocked)
        : grid_(grid), unused_(roads), blocked_(blocked) {}

    /// The longest path that leaves the corner.
    [[gnu::noinline]] int longest_from(Corner from) {
        const Junction& junction = grid_.junction(from);
        const auto open = [&](unsigned at) {
            return static_cast<unsigned>(unused_.contains(junction.ways[at].along)) << at;
        };
        int best = 0;
        for (unsigned ways = (open(0) | open(1) | open(2)) & ((1U << junction.count) - 1); ways != 0;
             ways &= ways - 1) {
            const auto [along, to] = junction.ways[std::countr_zero(ways)];
            reached_.insert(along);
            unused_.flip(along);
            best = std::max(best, 1 + (blocked_.contains(to) ? 0 : longest_from(to)));
            unused_.flip(along);
        }
        return best;
    }

    /// Every road that has been tried.
    const EdgeSet& reached() const { return reached_; }

private:
    const Grid& grid_;
    EdgeSet unused_;
    EdgeSet reached_;
    const CornerSet& blocked_;
};

}  // namespace

CornerSet all_buildings(const PublicState& state) {
    CornerSet corners;
    for (int at = 0; at < state.seats; ++at) corners |= state.players[seat_at(at)].buildings();
    return corners;
}

EdgeSet all_roads(const PublicState& state) {
    EdgeSet edges;
    for (int at = 0; at < state.seats; ++at) edges |= state.players[seat_at(at)].roads;
    return edges;
}

Seat owner_of(const PublicState& state, Corner corner) {
    // The owner is found by a sum, since a search would have unpredictable branches.
    int owner = index(Seat::none);
    for (int at = 0; at < state.seats; ++at) {
        const Player& player = state.players[seat_at(at)];
        owner += (at + 1) * (static_cast<int>(player.settlements.contains(corner)) +
                             static_cast<int>(player.cities.contains(corner)));
    }
    return seat_at(owner);
}

CornerSet open_corners(const Grid& grid, const PublicState& state) {
    const CornerSet built = all_buildings(state);
    return grid.corners() - built - grid.neighbours_of(built);
}

EdgeSet road_sites(const Grid& grid, const PublicState& state, Seat seat) {
    const Player& player = state.players[seat];
    const CornerSet from = state.opening
                               ? CornerSet{state.last_settled}
                               : (grid.ends_of(player.roads) - all_buildings(state)) | player.buildings();
    return grid.edges_at(from) - all_roads(state);
}

CornerSet settlement_sites(const Grid& grid, const PublicState& state, Seat seat) {
    return state.opening ? open_corners(grid, state)
                         : open_corners(grid, state) & grid.ends_of(state.players[seat].roads);
}

[[gnu::noinline]] int longest_path(const Grid& grid, EdgeSet roads, CornerSet blocked) {
    // A longest path can always be taken to start at a dead end, a fork or a rival's building, unless it is a
    // plain ring.
    CornerSet odd;
    for (const Edge edge : roads) {
        for (const Corner end : grid[edge].ends) odd.flip(end);
    }
    int best = 0;
    RoadWalker walker(grid, roads, blocked);
    for (const Corner start : odd | (blocked & grid.ends_of(roads)))
        best = std::max(best, walker.longest_from(start));
    while (walker.reached() != roads)
        best = std::max(best, walker.longest_from(grid[(roads - walker.reached()).front()].ends[0]));
    return best;
}

int longest_path_with(const Grid& grid, Edge edge, EdgeSet roads, CornerSet blocked, int length) {
    const auto [one, other] = grid[edge].ends;
    const bool one_is_new = !grid[one].edges.meets(roads);
    const bool other_is_new = !grid[other].edges.meets(roads);
    roads.insert(edge);
    if (!one_is_new && !other_is_new) return longest_path(grid, roads, blocked);
    // A path that uses a road to a new corner must end there.
    return std::max(length, RoadWalker(grid, roads, blocked).longest_from(one_is_new ? one : other));
}

int road_length(const Grid& grid, const PublicState& state, Seat seat) {
    const Player& player = state.players[seat];
    return longest_path(grid, player.roads, all_buildings(state) - player.buildings());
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

SeatSet protected_seats(const Options& options, const PublicState& state) {
    SeatSet spared;
    if (!options.friendly_robber) return spared;
    for (const Seat seat : state.everyone()) {
        if (public_points(state, seat) <= most_protected_points) spared.insert(seat);
    }
    return spared;
}

HexSet robber_sites(const Rules& rules, const PublicState& state) {
    HexSet sites = rules.grid().hexes() - HexSet{state.robber};
    for (const Seat seat : protected_seats(rules.options, state))
        sites = sites - rules.grid().hexes_at(state.players[seat].buildings());
    if (!sites.empty()) return sites;
    return rules.island.deserts().empty() ? HexSet{state.robber} : rules.island.deserts();
}

SeatSet victims_at(const Rules& rules, const PublicState& state, Seat thief, Hex hex) {
    SeatSet victims;
    for (int at = 0; at < state.seats; ++at) {
        const Player& player = state.players[seat_at(at)];
        const bool exposed = player.buildings().meets(rules.grid()[hex].corners);
        victims |= exposed && player.hand_size > 0 ? SeatSet{seat_at(at)} : SeatSet{};
    }
    return victims - SeatSet{thief} - protected_seats(rules.options, state);
}

int discard_due(const Options& options, int hand_size) {
    return options.discard_limit > 0 && hand_size > options.discard_limit ? hand_size / 2 : 0;
}

Cards yield_of(const Island& island, Corner corner) {
    Cards yield;
    for (const Hex hex : island.grid()[corner].hexes) {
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

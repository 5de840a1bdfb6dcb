#include "parlor/catan/figures.hpp"

#include <algorithm>
#include <tuple>

namespace parlor::catan {
namespace {

/// Maps each id to a set, and any set of ids to the union of theirs. It looks up eight ids at a time.
template <class From, class To>
class Unions {
public:
    template <class SetOf>
    explicit Unions(SetOf set_of) {
        for (const auto id : From::all()) {
            const auto at = static_cast<unsigned>(id);
            for (unsigned bits = 0; bits < 256; ++bits) {
                if ((bits >> at % 8 & 1U) != 0) table_[at / 8][bits] |= set_of(id);
            }
        }
    }

    To operator()(From ids) const {
        To all;
#pragma GCC unroll 9
        for (int at = 0; at < From::byte_count; ++at) all |= table_[at][ids.byte(at)];
        return all;
    }

private:
    std::array<std::array<To, 256>, From::byte_count> table_{};
};

/// The longest path that leaves `from` along `roads`. It adds every road that it tries to `reached`.
[[gnu::noinline]] int longest_from(Corner from, EdgeSet roads, CornerSet blocked, EdgeSet& reached) {
    // Only a fork calls for recursion, and only for all but its last branch.
    int best = 0;
    for (int walked = 0;; ++walked) {
        EdgeSet ways = grid[from].edges & roads;
        if (ways.empty() || (walked > 0 && blocked.contains(from))) return std::max(best, walked);
        reached |= ways;
        const Edge last = ways.front();
        ways.erase(last);
        for (const Edge edge : ways) {
            const Corner next = grid[edge].across_from(from);
            const int beyond =
                blocked.contains(next) ? 0 : longest_from(next, roads - EdgeSet{edge}, blocked, reached);
            best = std::max(best, walked + 1 + beyond);
        }
        roads.erase(last);
        from = grid[last].across_from(from);
    }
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
    // The owner is found by a sum, since a search would have unpredictable branches.
    int owner = index(Seat::none);
    for (int at = 0; at < max_seats; ++at)
        owner += (at + 1) * static_cast<int>(state.players[seat_at(at)].buildings().contains(corner));
    return seat_at(owner);
}

CornerSet ends_of(EdgeSet edges) {
    static const Unions<EdgeSet, CornerSet> ends(
        [](Edge edge) { return CornerSet{grid[edge].ends[0], grid[edge].ends[1]}; });
    return ends(edges);
}

EdgeSet edges_at(CornerSet corners) {
    static const Unions<CornerSet, EdgeSet> edges([](Corner corner) { return grid[corner].edges; });
    return edges(corners);
}

CornerSet neighbours_of(CornerSet corners) {
    static const Unions<CornerSet, CornerSet> neighbours(
        [](Corner corner) { return grid[corner].neighbours; });
    return neighbours(corners);
}

HexSet hexes_at(CornerSet corners) {
    static const Unions<CornerSet, HexSet> hexes([](Corner corner) { return grid[corner].hexes; });
    return hexes(corners);
}

CornerSet open_corners(const PublicState& state) {
    const CornerSet built = all_buildings(state);
    return CornerSet::all() - built - neighbours_of(built);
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

[[gnu::noinline]] int longest_path(EdgeSet roads, CornerSet blocked) {
    // A longest path can always be taken to start at a dead end, a fork or a rival's building, unless it is a
    // plain ring.
    CornerSet odd;
    for (const Edge edge : roads) {
        const CornerSet ends{grid[edge].ends[0], grid[edge].ends[1]};
        odd = (odd | ends) - (odd & ends);
    }
    int best = 0;
    EdgeSet reached;
    for (const Corner start : odd | (blocked & ends_of(roads)))
        best = std::max(best, longest_from(start, roads, blocked, reached));
    while (reached != roads) {
        const Corner on_ring = grid[(roads - reached).front()].ends[0];
        best = std::max(best, longest_from(on_ring, roads, blocked, reached));
    }
    return best;
}

int longest_path_with(Edge edge, EdgeSet roads, CornerSet blocked, int length) {
    // A path that uses a road to a new corner must end there.
    EdgeSet reached;
    for (const Corner end : grid[edge].ends) {
        if (!grid[end].edges.meets(roads))
            return std::max(length, longest_from(end, roads | EdgeSet{edge}, blocked, reached));
    }
    return longest_path(roads | EdgeSet{edge}, blocked);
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
    for (int at = 0; at < max_seats; ++at) {
        const Player& player = state.players[seat_at(at)];
        const CornerSet exposed = player.hand_size > 0 ? player.buildings() : CornerSet{};
        victims |= exposed.meets(grid[hex].corners) ? SeatSet{seat_at(at)} : SeatSet{};
    }
    return victims - SeatSet{thief};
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

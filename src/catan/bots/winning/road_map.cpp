#include "catan/bots/winning/road_map.hpp"

namespace parlor::catan::bots {
namespace {

/// Walks every path along the player's roads and the free edges, paying a road for each free one.
class PathSearch {
public:
    PathSearch(const RoadMap& map, int length) : map_(map), length_(length) {}

    /// Returns the free edges of a path that is long enough, with any that join it to the network.
    std::optional<EdgeSet> from(Corner at, EdgeSet walked, int roads_left) const {
        const int to_go = length_ - walked.size();
        if (to_go <= 0) return joined(walked, roads_left);
        if (to_go > roads_left + (map_.roads - walked).size()) return std::nullopt;
        if (!walked.empty() && map_.blocked.contains(at)) return std::nullopt;
        const EdgeSet ways = roads_left > 0 ? map_.roads | map_.free : map_.roads;
        for (const Edge edge : ((*map_.grid)[at].edges & ways) - walked) {
            const int left = roads_left - (map_.free.contains(edge) ? 1 : 0);
            if (auto found = from((*map_.grid)[edge].across_from(at), walked | EdgeSet{edge}, left))
                return found;
        }
        return std::nullopt;
    }

private:
    std::optional<EdgeSet> joined(EdgeSet path, int roads_left) const {
        const CornerSet corners = map_.grid->ends_of(path) - map_.blocked;
        const CornerSet network = map_.network();
        int gap = 0;
        while (gap <= roads_left && !map_.within(gap, corners).meets(network)) ++gap;
        if (gap > roads_left) return std::nullopt;
        for (CornerSet tip = network; gap > 0; --gap) {
            const CornerSet nearer = map_.within(gap - 1, corners);
            const Edge edge = (map_.grid->edges_at(tip) & map_.grid->edges_at(nearer) & map_.free).front();
            path.insert(edge);
            tip = map_.grid->ends_of({edge}) & nearer;
        }
        return path & map_.free;
    }

    const RoadMap& map_;
    int length_;
};

std::vector<Edge> in_building_order(RoadMap map, EdgeSet edges) {
    std::vector<Edge> order;
    while (edges.meets(map.free)) {
        order.push_back((edges & map.free & map.grid->edges_at(map.network())).front());
        map.lay(order.back());
    }
    return order;
}

}  // namespace

RoadMap::RoadMap(const Grid& shape, const PublicState& state, Seat seat)
    : grid(&shape),
      roads(state.players[seat].roads),
      free(shape.edges() - all_roads(state)),
      buildings(state.players[seat].buildings()),
      blocked(all_buildings(state) - buildings) {}

CornerSet RoadMap::within(int new_roads, CornerSet from) const {
    for (; new_roads > 0; --new_roads) from |= grid->ends_of(grid->edges_at(from) & free) - blocked;
    return from;
}

void RoadMap::lay(Edge edge) {
    roads.insert(edge);
    free.erase(edge);
}

std::optional<std::vector<Edge>> roads_for_length(const RoadMap& map, int length, int most) {
    if (map.roads.size() + most < length) return std::nullopt;
    const PathSearch search(map, length);
    const CornerSet reach = map.within(most, map.network());
    for (const Corner start :
         reach | map.grid->ends_of(map.roads) | (map.grid->neighbours_of(reach) & map.blocked)) {
        if (const std::optional<EdgeSet> edges = search.from(start, {}, most))
            return in_building_order(map, *edges);
    }
    return std::nullopt;
}

}  // namespace parlor::catan::bots

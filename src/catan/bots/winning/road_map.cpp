#include "catan/bots/winning/road_map.hpp"

namespace parlor::catan::bots {
namespace {

/// Walks every path along the player's roads and the free edges, paying a road for each free one.
class PathSearch {
public:
    PathSearch(const RoadMap& map, Effort& effort) : map_(map), effort_(effort) {}

    /// What a path still needs, and has left.
    struct Count {
        int to_go = 0;
        int built_roads = 0;
        int new_roads = 0;
    };

    /// Returns the free edges of a path that is long enough, with any that join it to the network.
    std::optional<EdgeSet> from(Corner at, EdgeSet walked, Count left) const {
        if (left.to_go > left.built_roads + left.new_roads || !effort_.spend(Effort::path))
            return std::nullopt;
        if (left.to_go <= 0) return joined(walked, left.new_roads);
        if (map_.blocked.contains(at) && !walked.empty()) return std::nullopt;
        const EdgeSet ways = left.new_roads > 0 ? map_.roads | map_.free : map_.roads;
        for (const Edge edge : ((*map_.grid)[at].edges & ways) - walked) {
            Count next = left;
            --next.to_go;
            --(map_.free.contains(edge) ? next.new_roads : next.built_roads);
            if (auto found = from((*map_.grid)[edge].across_from(at), walked | EdgeSet{edge}, next))
                return found;
        }
        return std::nullopt;
    }

private:
    std::optional<EdgeSet> joined(EdgeSet path, int roads_left) const {
        const CornerSet corners = map_.grid->ends_of(path) - map_.blocked;
        const CornerSet network = map_.network();
        int gap = 0;
        for (CornerSet near = corners; !near.meets(network); near = map_.within(1, near)) {
            if (++gap > roads_left || !effort_.spend(Effort::layout)) return std::nullopt;
        }
        for (CornerSet tip = network; gap > 0; --gap) {
            const CornerSet nearer = map_.within(gap - 1, corners);
            const Edge edge = (map_.grid->edges_at(tip) & map_.grid->edges_at(nearer) & map_.free).front();
            path.insert(edge);
            tip = map_.grid->ends_of({edge}) & nearer;
        }
        return path & map_.free;
    }

    const RoadMap& map_;
    Effort& effort_;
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

std::optional<std::vector<Edge>> roads_for_length(const RoadMap& map, int length, int most, Effort& effort) {
    if (map.roads.size() + most < length) return std::nullopt;
    const PathSearch search(map, effort);
    const CornerSet reach = map.within(most, map.network());
    for (const Corner start :
         reach | map.grid->ends_of(map.roads) | (map.grid->neighbours_of(reach) & map.blocked)) {
        if (const std::optional<EdgeSet> edges = search.from(start, {}, {length, map.roads.size(), most}))
            return in_building_order(map, *edges);
    }
    return std::nullopt;
}

}  // namespace parlor::catan::bots

#include "catan/bots/evaluation/prospects.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"

namespace parlor::catan::bots {
namespace {

// These constants feed the networks, which must be trained again if one changes.
constexpr auto usefulness = [] {
    IdMap<Resource, float, kind_count> by_resource;
    by_resource[Resource::brick] = 0.8F;
    by_resource[Resource::lumber] = 0.8F;
    by_resource[Resource::wool] = 0.7F;
    by_resource[Resource::grain] = 0.95F;
    by_resource[Resource::ore] = 0.9F;
    return by_resource;
}();
/// A resource that a player does not produce at all is worth this fraction more.
constexpr float scarcity_bonus = 0.6F;
/// A harbor is worth this fraction of the yield that it applies to.
constexpr float special_harbor_saving = 0.25F;
constexpr float general_harbor_saving = 0.08F;

/// Returns how often in 36 rolls the economy pays `cost`, trading its surpluses to the bank for its
/// shortages. Each pass reclassifies the resources, and the estimate converges from above.
float buying_speed(const Economy& economy, const Cards& cost) {
    float speed = static_cast<float>(economy.yield.size()) / std::max(cost.size(), 1);
    for (int pass = 0; pass < 2; ++pass) {
        float income = 0;
        float outlay = 1e-3F;
        for (const Resource kind : resources) {
            const float worth = economy.yield[kind] > speed * cost[kind] ? 1.F / economy.rates[kind] : 1.F;
            income += worth * economy.yield[kind];
            outlay += worth * cost[kind];
        }
        speed = income / outlay;
    }
    return speed;
}

void find_ends(const Grid& grid, Prospects& prospects, EdgeSet roads, CornerSet passable, EdgeSet free) {
    prospects.loose_ends = prospects.joins = 0;
    CornerSet once;
    CornerSet twice;
    for (const Edge edge : roads) {
        for (const Corner end : grid[edge].ends) (once.contains(end) ? twice : once).insert(end);
    }
    const CornerSet dead_ends = (once - twice) & passable;
    CornerSet reached;
    for (const Corner end : dead_ends) {
        CornerSet next;
        for (const Edge edge : grid[end].edges& free) next.insert(grid[edge].across_from(end));
        if (!next.empty()) ++prospects.loose_ends;
        if (next.meets(reached & passable)) prospects.joins = std::max(prospects.joins, 1);
        if (next.meets(dead_ends)) prospects.joins = 2;
        reached |= next;
    }
}

/// Whether a rival could build at the site with one more road, or next to it with none, and so spoil it.
bool is_contested(const Grid& grid, const Occupancy& occupancy, CornerSet rival_ends, Corner site) {
    if (!grid[site].neighbours.meets(rival_ends)) return false;
    if (rival_ends.contains(site)) return true;
    const Junction& junction = grid.junction(site);
    return std::any_of(junction.ways.begin(), junction.ways.begin() + junction.count, [&](Junction::Way way) {
        return rival_ends.contains(way.to) &&
               (occupancy.free.contains(way.along) || occupancy.open.contains(way.to));
    });
}

}  // namespace

Occupancy::Occupancy(const Grid& grid, const PublicState& state) {
    for (const Seat seat : state.everyone()) {
        built |= state.players[seat].buildings();
        roads |= state.players[seat].roads;
    }
    open = grid.corners() - built - grid.neighbours_of(built);
    free = grid.edges() - roads;
}

BoardCache::BoardCache(const Rules& rules)
    : island(rules.island), grid(rules.grid()), road_supply(rules.supplies.roads) {
    costs[Purchase::road] = rules.costs.road;
    costs[Purchase::settlement] = rules.costs.settlement;
    costs[Purchase::expansion] = rules.costs.road + rules.costs.settlement;
    costs[Purchase::city] = rules.costs.city;
    costs[Purchase::development] = rules.costs.development;
    for (const Corner corner : rules.grid().corners()) {
        auto* share = shares[corner].data();
        for (const Hex hex : grid[corner].hexes - island.deserts()) {
            const Tile& tile = island[hex];
            yields[corner][tile.resource()] += pips_of(tile.number);
            *share++ = {tile.resource(), static_cast<std::uint8_t>(pips_of(tile.number))};
        }
    }
    for (const Hex hex : grid.hexes() - island.deserts())
        abundance[island[hex].resource()] += pips_of(island[hex].number);
    for (const Harbor& harbor : island.harbors()) {
        for (const Corner corner : grid[harbor.edge].ends) special_harbors[corner] = harbor.resource;
    }
}

SiteValue::SiteValue(const BoardCache& cache, const Economy& economy)
    : cache_(cache), economy_(economy), harbors_(useful_harbors(cache.island, economy.rates)) {
    for (const Resource kind : resources)
        resource_values_[kind] = usefulness[kind] * (1 + scarcity_bonus * 3 / (3 + economy.yield[kind]));
}

float SiteValue::of_yield(Corner corner) const {
    const auto& [one, two, three] = cache_.shares[corner];
    return resource_values_[one.resource] * one.pips + resource_values_[two.resource] * two.pips +
           resource_values_[three.resource] * three.pips;
}

float SiteValue::of_harbor(Corner corner) const {
    if (!harbors_.contains(corner)) return 0;
    const Cards& yield = cache_.yields[corner];
    if (const std::optional<Resource> kind = cache_.special_harbors[corner])
        return special_harbor_saving * (economy_.yield[*kind] + yield[*kind]);
    return general_harbor_saving * (economy_.yield.size() + yield.size());
}

Cards blocked_yield(const BoardCache& cache, const Player& player, Hex robber) {
    if (robber == off_the_island || !cache.island[robber].yields()) return {};
    const Tile& tile = cache.island[robber];
    const CornerSet corners = cache.grid[robber].corners;
    const int shares = (player.settlements & corners).size() + 2 * (player.cities & corners).size();
    return Cards::of(tile.resource(), shares * pips_of(tile.number));
}

Economy economy_of(const BoardCache& cache, const PublicState& state, Seat seat) {
    const Player& player = state.players[seat];
    const CornerSet buildings = player.buildings();
    Economy economy{.blocked = blocked_yield(cache, player, state.robber)};
    IdMap<Hex, std::uint8_t, most_hexes> shares;
    HexSet hexes;
    for (const Corner corner : buildings) {
        const bool city = player.cities.contains(corner);
        if (!city) economy.best_city = std::max(economy.best_city, cache.yields[corner].size());
        for (const Hex hex : cache.grid[corner].hexes) shares[hex] += city ? 2 : 1;
        hexes |= cache.grid[corner].hexes;
    }
    IdSet<int, 13> numbers;
    for (const Hex hex : hexes) {
        const Tile& tile = cache.island[hex];
        if (!tile.yields()) continue;
        const int yield = shares[hex] * pips_of(tile.number);
        economy.yield[tile.resource()] += yield;
        if (!numbers.contains(tile.number)) economy.coverage += pips_of(tile.number);
        numbers.insert(tile.number);
        ++economy.hexes;
        economy.richest_hex = std::max(economy.richest_hex, yield);
    }
    economy.rates = rates_at(cache.island, buildings);
    for (const Purchase purchase : purchases)
        economy.buying_speeds[purchase] = buying_speed(economy, cache.costs[purchase]);
    return economy;
}

CornerSet find_room(const BoardCache& cache, const Occupancy& occupancy, const Player& player,
                    Prospects& prospects) {
    const Grid& grid = cache.grid;
    const CornerSet passable = grid.corners() - (occupancy.built - player.buildings());
    const CornerSet rival_ends = grid.ends_of(occupancy.roads - player.roads);
    const SiteValue value_of(cache, prospects.economy);
    CornerSet frontier = grid.ends_of(player.roads) | player.buildings();
    CornerSet reached = frontier;
    const auto go_one_road_on = [&] {
        frontier = grid.ends_of(grid.edges_at(frontier & passable) & occupancy.free) - reached;
        reached |= frontier;
    };

    prospects.open_land = 0;
    for (int roads = 0; roads <= farthest_site; ++roads) {
        if (roads > 0) go_one_road_on();
        if (roads > 1) prospects.open_land += frontier.size();
        Sites& sites = prospects.sites[roads] = {};
        for (const Corner corner : frontier& occupancy.open) {
            const float worth = value_of(corner);
            ++sites.count;
            if (worth > sites.best) sites.where = corner;
            sites.runner_up = std::max(sites.runner_up, std::min(sites.best, worth));
            sites.best = std::max(sites.best, worth);
            if (worth > sites.best_uncontested && !is_contested(grid, occupancy, rival_ends, corner))
                sites.best_uncontested = worth;
        }
    }
    prospects.roads_to_far_site = 0;
    const int roads_left = cache.road_supply - player.roads.size();
    for (int roads = farthest_site + 1;
         roads <= roads_left && !frontier.empty() && !reached.meets(occupancy.open); ++roads) {
        go_one_road_on();
        if (frontier.meets(occupancy.open)) prospects.roads_to_far_site = roads;
    }
    find_ends(grid, prospects, player.roads, passable, occupancy.free);
    return reached;
}

void note_standing(const PublicState& state, const PerSeat<int>& points, Seat seat, Prospects& prospects) {
    prospects.points = points[seat];
    prospects.road_length = state.players[seat].road_length;
    prospects.rival_road = prospects.rival_knights = prospects.rival_army = prospects.rival_points = 0;
    for (const Seat other : state.rivals_of(seat)) {
        const Player& rival = state.players[other];
        prospects.rival_road = std::max(prospects.rival_road, rival.road_length);
        prospects.rival_knights = std::max(prospects.rival_knights, rival.knights);
        prospects.rival_army = std::max(prospects.rival_army, rival.knights + rival.development_count);
        prospects.rival_points = std::max(prospects.rival_points, points[other]);
    }
}

}  // namespace parlor::catan::bots

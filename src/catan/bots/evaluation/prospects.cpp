#include "catan/bots/evaluation/prospects.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"

namespace parlor::catan::bots {
namespace {

// These constants feed Hard's network, which must be trained again if one changes.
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
    CornerSet once;
    CornerSet twice;
    for (const Edge edge : roads) {
        const CornerSet ends{grid[edge].ends[0], grid[edge].ends[1]};
        twice |= once & ends;
        once |= ends;
    }
    const CornerSet dead_ends = (once - twice) & passable;
    CornerSet reached;
    for (const Corner end : dead_ends) {
        const CornerSet next = grid[end].neighbours & grid.ends_of(grid[end].edges & free);
        if (!next.empty()) ++prospects.loose_ends;
        if (next.meets(reached & passable)) prospects.joins = std::max(prospects.joins, 1);
        if (next.meets(dead_ends)) prospects.joins = 2;
        reached |= next;
    }
}

}  // namespace

BoardCache::BoardCache(const Rules& rules) : island(rules.island), grid(rules.grid()) {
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
            *share++ = {tile.resource(), static_cast<float>(pips_of(tile.number))};
        }
    }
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

Cards blocked_yield(const BoardCache& cache, const PublicState& state, Seat seat) {
    const Tile& tile = cache.island[state.robber];
    if (!tile.yields()) return {};
    const Player& player = state.players[seat];
    const CornerSet corners = cache.grid[state.robber].corners;
    const int shares = (player.settlements & corners).size() + 2 * (player.cities & corners).size();
    return Cards::of(tile.resource(), shares * pips_of(tile.number));
}

Economy economy_of(const BoardCache& cache, const PublicState& state, Seat seat) {
    const Player& player = state.players[seat];
    const CornerSet buildings = player.buildings();
    Economy economy{.blocked = blocked_yield(cache, state, seat)};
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
        economy.richest_hex = std::max(economy.richest_hex, yield);
    }
    economy.rates = rates_at(cache.island, buildings);
    for (const Purchase purchase : purchases)
        economy.buying_speeds[purchase] = buying_speed(economy, cache.costs[purchase]);
    return economy;
}

Prospects prospects_of(const BoardCache& cache, const PublicState& state, Seat seat, const Economy& economy) {
    const Player& player = state.players[seat];
    Prospects prospects{
        .economy = economy, .points = public_points(state, seat), .road_length = player.road_length};
    EdgeSet rival_roads;
    CornerSet passable = cache.grid.corners();
    for (const Seat other : state.rivals_of(seat)) {
        const Player& rival = state.players[other];
        rival_roads |= rival.roads;
        passable = passable - rival.buildings();
        prospects.rival_road = std::max(prospects.rival_road, rival.road_length);
        prospects.rival_knights = std::max(prospects.rival_knights, rival.knights);
        prospects.rival_army = std::max(prospects.rival_army, rival.knights + rival.development_count);
        prospects.rival_points = std::max(prospects.rival_points, public_points(state, other));
    }
    const EdgeSet free = cache.grid.edges() - rival_roads - player.roads;
    const CornerSet open = open_corners(cache.grid, state);
    // A rival who builds at a site, or next to it, spoils it.
    const CornerSet rival_ends = cache.grid.ends_of(rival_roads) - player.buildings();
    const CornerSet in_rival_reach = cache.grid.ends_of(cache.grid.edges_at(rival_ends) & free) & open;
    const CornerSet contested =
        in_rival_reach | cache.grid.neighbours_of(rival_ends & open) | (rival_ends & open);

    const SiteValue value_of(cache, economy);
    CornerSet frontier = cache.grid.ends_of(player.roads) | player.buildings();
    CornerSet reached = frontier;
    for (Sites& sites : prospects.sites) {
        for (const Corner corner : frontier& open) {
            const float worth = value_of(corner);
            ++sites.count;
            sites.best = std::max(sites.best, worth);
            if (!contested.contains(corner)) sites.best_uncontested = std::max(sites.best_uncontested, worth);
        }
        frontier = cache.grid.ends_of(cache.grid.edges_at(frontier & passable) & free) - reached;
        reached |= frontier;
    }
    find_ends(cache.grid, prospects, player.roads, passable, free);
    return prospects;
}

}  // namespace parlor::catan::bots

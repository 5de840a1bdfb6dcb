// Explains a settlement or a city by what sets its corner apart from the others that the mover could choose.
#include <algorithm>

#include "catan/bots/costs.hpp"
#include "catan/bots/reasons/grounds.hpp"

namespace parlor::catan::bots {
namespace {

/// The most that any of the corners has by a measure of its yield, or -1 if there are none.
template <class Measure>
int most_among(const Grounds& grounds, CornerSet corners, const Measure& measure) {
    int most = -1;
    for (const Corner corner : corners) most = std::max(most, measure(grounds.yield(corner)));
    return most;
}

CornerSet richer_than(const Grounds& grounds, Corner corner, CornerSet others) {
    const int pips = grounds.yield(corner).size();
    CornerSet richer;
    for (const Corner other : others) {
        if (grounds.yield(other).size() > pips) richer.insert(other);
    }
    return richer;
}

/// Of the resources that the corner yields more of than each of the `others`, that which adds the most to
/// the harvest in proportion.
std::optional<Resource> best_edge_over(const Grounds& grounds, Corner corner, CornerSet others) {
    const Cards yield = grounds.yield(corner);
    std::optional<Resource> best;
    for (const Resource kind : resources) {
        const auto pips_of_kind = [kind](const Cards& other) { return other[kind]; };
        if (yield[kind] <= std::max(0, most_among(grounds, others, pips_of_kind))) continue;
        if (!best || yield[kind] * (grounds.harvest[*best] + 1) > yield[*best] * (grounds.harvest[kind] + 1))
            best = kind;
    }
    return best;
}

std::optional<ListedReason> why_cut(const Grounds& grounds, Corner corner) {
    const Seat holder = grounds.view.longest_road;
    if (holder == Seat::none || holder == grounds.seat) return std::nullopt;
    const Player& rival = grounds.view.players[holder];
    if (!grounds.grid[corner].edges.meets(rival.roads)) return std::nullopt;
    const CornerSet blocked = (all_buildings(grounds.view) - rival.buildings()) | CornerSet{corner};
    const int left = longest_path(grounds.grid, rival.roads, blocked);
    if (left >= rival.road_length) return std::nullopt;
    return why("breaks_longest_road").with(rival.road_length, left);
}

/// A harbor is a reason only if it has a harvest to work on, and no richer corner has its like.
std::optional<ListedReason> why_harbor(const Grounds& grounds, Corner corner, CornerSet richer) {
    constexpr int least_pips_for_a_harbor = 4;
    const Island& island = grounds.rules.island;
    const Cards harvest = grounds.harvest + grounds.yield(corner);
    for (const Resource kind : resources) {
        const CornerSet harbor = island.harbor_corners(kind);
        if (harbor.contains(corner) && !harbor.meets(richer) && grounds.rates[kind] > 2 &&
            harvest[kind] >= least_pips_for_a_harbor)
            return why("resource_harbor").with(harvest[kind], kind);
    }
    const CornerSet general = island.general_harbor_corners();
    if (general.contains(corner) && !general.meets(richer) && std::ranges::max(grounds.rates.counts) > 3)
        return why("useful_harbor").with(grounds.yield(corner).size());
    return std::nullopt;
}

ListedReason why_richest(const Grounds& grounds, Corner corner, CornerSet others) {
    const Cards yield = grounds.yield(corner);
    if (others.empty()) return why("only_site").with(yield.size());
    const auto new_pips = [&](Resource kind) { return grounds.harvest[kind] == 0 ? yield[kind] : 0; };
    const Resource newest = std::ranges::max(resources, {}, new_pips);
    if (!grounds.harvest.empty() && new_pips(newest) > 0)
        return why("richest_with_new").with(yield.size(), newest);
    return why("richest_site").with(yield.size());
}

/// Finds what the corner yields that none of the `richer` ones can match.
std::optional<ListedReason> why_better_yield(const Grounds& grounds, Corner corner, CornerSet richer) {
    const Cards yield = grounds.yield(corner);
    const auto new_kinds = [&](const Cards& other) {
        return static_cast<int>(std::ranges::count_if(
            resources, [&](Resource kind) { return other[kind] > 0 && grounds.harvest[kind] == 0; }));
    };
    if (new_kinds(yield) > std::max(1, most_among(grounds, richer, new_kinds)))
        return why("more_kinds").with(yield.size(), new_kinds(yield));
    if (const std::optional<Resource> kind = best_edge_over(grounds, corner, richer)) {
        const bool is_missing = grounds.harvest[*kind] == 0 && !grounds.harvest.empty();
        return (is_missing ? why("adds_resource") : why("more_of_resource")).with(yield.size(), *kind);
    }
    for (const Resource one : resources) {
        for (const Resource two : resources) {
            if (one >= two || yield[one] == 0 || yield[two] == 0) continue;
            const auto of_pair = [&](const Cards& other) { return other[one] + other[two]; };
            if (of_pair(yield) > most_among(grounds, richer, of_pair))
                return why("more_of_pair").with(of_pair(yield), one, two);
        }
    }
    return std::nullopt;
}

}  // namespace

ListedReason why_settle(const Grounds& grounds, Corner corner) {
    if (const std::optional<ListedReason> cut = why_cut(grounds, corner)) return *cut;
    const CornerSet others = settlement_sites(grounds.grid, grounds.view, grounds.seat) - CornerSet{corner};
    const CornerSet richer = richer_than(grounds, corner, others);
    const Cards yield = grounds.yield(corner);

    const CornerSet elsewhere = open_corners(grounds.grid, grounds.view) - CornerSet{corner};
    const HexSet still_open = grounds.grid.hexes_at(elsewhere) - grounds.rules.island.deserts();
    Cards left;
    for (const Hex hex : still_open) ++left[grounds.rules.island[hex].resource()];
    for (const Resource kind : resources) {
        if (yield[kind] > 0 && left[kind] == 0) return why("only_resource_left").with(yield.size(), kind);
    }

    if (const std::optional<ListedReason> harbor = why_harbor(grounds, corner, richer)) return *harbor;
    if (richer.empty()) return why_richest(grounds, corner, others);
    if (const std::optional<ListedReason> better = why_better_yield(grounds, corner, richer)) return *better;
    const CornerSet contested = grounds.grid.ends_of(all_roads(grounds.view) - grounds.player.roads);
    if (contested.contains(corner) && !contested.meets(richer))
        return why("contested_site").with(yield.size());
    return why("settles").with(yield.size());
}

ListedReason why_city(const Grounds& grounds, Corner corner) {
    const int pips = grounds.yield(corner).size();
    const CornerSet richer = richer_than(grounds, corner, grounds.player.settlements);
    if (grounds.player.settlements.size() == 1) return why("doubles_harvest").with(pips);
    if (richer.empty()) return why("doubles_richest").with(pips);
    if (const std::optional<Resource> kind = best_edge_over(grounds, corner, richer))
        return why("doubles_needed").with(pips, *kind);
    const CornerSet blocked = grounds.grid[grounds.view.robber].corners;
    if (grounds.rules.island[grounds.view.robber].yields() && blocked.includes(richer) &&
        !blocked.contains(corner))
        return why("doubles_unblocked").with(pips);
    return why("doubles_harvest").with(pips);
}

}  // namespace parlor::catan::bots

// Explains a road by the open corner that it brings nearer, or by the race for the longest road.
#include <algorithm>

#include "catan/bots/reasons/grounds.hpp"
#include "catan/bots/winning/road_map.hpp"

namespace parlor::catan::bots {
namespace {

/// A corner that is more roads away than this is nobody's aim.
constexpr int farthest_aim = 5;

struct Aim {
    Corner corner{};
    int pips = 0;
    int roads = 0;  ///< Counts the roads still needed after this one.
    bool beats_nearer_corners = false;
};

/// Of the `wanted` corners that the road brings nearer, finds the richest for its distance.
std::optional<Aim> aim_of(const Grounds& grounds, Edge edge, CornerSet wanted) {
    const RoadMap before(grounds.grid, grounds.view, grounds.seat);
    RoadMap after = before;
    after.lay(edge);
    CornerSet was = before.network();
    CornerSet is = after.network();
    CornerSet seen;
    int richest_nearer = 0;
    std::optional<Aim> best;
    for (int roads = 0; roads <= farthest_aim && (!best || roads <= 2); ++roads) {
        for (const Corner corner : (was - seen) & wanted)
            richest_nearer = std::max(richest_nearer, grounds.yield(corner).size());
        for (const Corner corner : (is - was - seen) & wanted) {
            const int pips = grounds.yield(corner).size();
            // Each further road halves a corner's worth.
            if (!best || pips << best->roads > best->pips << roads)
                best = {corner, pips, roads, pips > richest_nearer};
        }
        seen = is;
        was = before.within(1, was);
        is = after.within(1, is);
    }
    return best;
}

ListedReason why_aim(const Aim& aim) {
    return aim.roads == 0 ? why("reaches_site").with(aim.pips)
                          : why("heads_for_site").with(aim.pips, aim.roads);
}

int longest_of_rivals(const Grounds& grounds) {
    int longest = 0;
    for (const Seat rival : grounds.view.rivals_of(grounds.seat))
        longest = std::max(longest, grounds.view.players[rival].road_length);
    return longest;
}

/// How long a road must be to take the award from its holder.
int length_for_award(const Grounds& grounds) {
    return std::max(shortest_longest_road, longest_of_rivals(grounds) + 1);
}

int length_with(const Grounds& grounds, EdgeSet more) {
    return longest_path(grounds.grid, grounds.player.roads | more,
                        all_buildings(grounds.view) - grounds.player.buildings());
}

/// Explains a road by what the plan does with it: the award, or a settlement.
std::optional<ListedReason> why_planned(const Grounds& grounds, Edge edge) {
    EdgeSet roads;
    CornerSet settled;
    for (const Action& step : grounds.then) {
        if (step.verb == Verb::build_road) roads.insert(step.edge);
        if (step.verb == Verb::build_settlement) settled.insert(step.corner);
    }
    roads.erase(edge);
    if (!roads.empty() && grounds.view.longest_road != grounds.seat) {
        const int length = length_with(grounds, roads | EdgeSet{edge});
        if (length >= length_for_award(grounds) && length > length_with(grounds, roads))
            return why("toward_longest_road").with(length);
    }
    if (settled.empty()) return std::nullopt;
    const std::optional<Aim> aim = aim_of(grounds, edge, settled);
    if (!aim) return std::nullopt;
    return why("leads_to_settlement").with(aim->pips);
}

ListedReason why_longer(const Grounds& grounds, int length) {
    return grounds.view.longest_road == grounds.seat
               ? why("defends_longest_road").with(length, longest_of_rivals(grounds))
               : why("chases_longest_road").with(length, length_for_award(grounds));
}

ListedReason why_aimless(const Grounds& grounds, Edge edge) {
    if (!grounds.view.opening) {
        for (const Seat rival : grounds.view.rivals_of(grounds.seat)) {
            if (road_sites(grounds.grid, grounds.view, rival).contains(edge)) return why("blocks_rival");
        }
    }
    const std::optional<ListedReason> spend = grounds.why_spend();
    if (spend && grounds.view.prompt() == Prompt::main) return *spend;
    const RoadMap map(grounds.grid, grounds.view, grounds.seat);
    const CornerSet new_ends = grounds.grid.ends_of(EdgeSet{edge}) - map.network() - map.blocked;
    const bool goes_on = (grounds.grid.edges_at(new_ends) - EdgeSet{edge}).meets(map.free);
    return goes_on ? why("keeps_room") : why("adds_road");
}

}  // namespace

ListedReason why_road(const Grounds& grounds, Edge edge) {
    const int length = length_with(grounds, {edge});
    const bool holds_award = grounds.view.longest_road == grounds.seat;
    if (!holds_award && length >= length_for_award(grounds)) return why("takes_longest_road").with(length);
    if (const std::optional<ListedReason> planned = why_planned(grounds, edge)) return *planned;

    const std::optional<Aim> aim = aim_of(grounds, edge, open_corners(grounds.grid, grounds.view));
    const bool is_longer = length > grounds.player.road_length;
    const bool is_in_the_race = is_longer && length + 2 >= length_for_award(grounds) && !grounds.view.opening;
    if (aim && (!is_in_the_race || (aim->beats_nearer_corners && aim->roads <= 1))) return why_aim(*aim);
    return is_longer && !grounds.view.opening ? why_longer(grounds, length) : why_aimless(grounds, edge);
}

ListedReason why_road_building(const Grounds& grounds) {
    if (grounds.then.empty() || grounds.then.front().verb != Verb::build_road) return why("free_roads");
    return why_planned(grounds, grounds.then.front().edge).value_or(why("free_roads"));
}

}  // namespace parlor::catan::bots

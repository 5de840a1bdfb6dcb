// What the reasons for a settlement, a city and a road claim.
#include <algorithm>

#include "catan/bots/claims/claims.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::testing {
namespace {

int own_pips(const Claim& c) {
    return c.pips_at(c.action.corner).size();
}

/// The other corners at which the rules would allow the same piece.
std::vector<Corner> other_corners(const Claim& c) {
    std::vector<Corner> corners;
    Action other = c.action;
    for (const Corner corner : c.rules.grid().corners() - CornerSet{c.action.corner}) {
        other.corner = corner;
        if (!check(c.rules, c.before, c.seat, other)) corners.push_back(corner);
    }
    return corners;
}

std::vector<Corner> richer_corners(const Claim& c) {
    std::vector<Corner> corners = other_corners(c);
    std::erase_if(corners, [&](Corner other) { return c.pips_at(other).size() <= own_pips(c); });
    return corners;
}

/// Whether there are richer corners, and the chosen one beats them all by this measure.
bool beats_richer(const Claim& c, const std::function<int(Corner)>& measure) {
    const std::vector<Corner> richer = richer_corners(c);
    return !richer.empty() && std::ranges::all_of(richer, [&](Corner other) {
        return measure(other) < measure(c.action.corner);
    });
}

bool has_more_of_kind(const Claim& c) {
    return c.figure(0) == own_pips(c) && beats_richer(c, [&](Corner at) { return c.pips_at(at)[c.kind(1)]; });
}

bool is_richest(const Claim& c) {
    return c.figure(0) == own_pips(c) && richer_corners(c).empty();
}

bool no_richer_in(const Claim& c, CornerSet like) {
    return like.contains(c.action.corner) &&
           std::ranges::none_of(richer_corners(c), [&](Corner other) { return like.contains(other); });
}

/// Counts the roads that the mover still needs to reach each corner.
std::map<Corner, int> roads_needed(const Claim& c, const State& state) {
    const Grid& grid = c.rules.grid();
    const Player& player = state.players[c.seat];
    const CornerSet theirs = all_buildings(state) - player.buildings();
    const EdgeSet taken = all_roads(state);
    std::map<Corner, int> needed;
    std::vector<Corner> queue;
    const auto reach = [&](Corner corner, int roads) {
        if (!theirs.contains(corner) && needed.emplace(corner, roads).second) queue.push_back(corner);
    };
    for (const Corner corner : grid.ends_of(player.roads) | player.buildings()) reach(corner, 0);
    // The queue grows as it is read.
    std::size_t next = 0;
    while (next < queue.size()) {
        const Corner from = queue[next++];
        for (const Edge edge : grid[from].edges - taken)
            reach(grid[edge].across_from(from), needed[from] + 1);
    }
    return needed;
}

/// Whether the road brings an open corner with these pips nearer, to `roads` away unless that is -1.
bool nears_corner(const Claim& c, int pips, int roads) {
    if (c.action.verb == Verb::play_road_building) return true;
    const std::map<Corner, int> was = roads_needed(c, c.before);
    return std::ranges::any_of(roads_needed(c, c.after), [&](const auto& entry) {
        const auto [corner, now] = entry;
        return c.is_open(corner) && c.pips_at(corner).size() == pips && (roads < 0 || now == roads) &&
               now < was.at(corner);
    });
}

int new_length(const Claim& c) {
    return c.after.players[c.seat].road_length;
}

int length_to_take(const Claim& c) {
    return std::max(5, c.most_of_rivals(&Player::road_length) + 1);
}

int new_kinds(const Claim& c, Corner at) {
    return static_cast<int>(std::ranges::count_if(
        resources, [&](Resource kind) { return c.pips_at(at)[kind] > 0 && c.harvest()[kind] == 0; }));
}

bool is_last_of_kind(const Claim& c) {
    for (const Corner corner : c.rules.grid().corners()) {
        const bool has_kind = c.is_open(corner) && c.pips_at(corner)[c.kind(1)] > 0;
        if (has_kind != (corner == c.action.corner)) return false;
    }
    return c.figure(0) == own_pips(c);
}

bool touches_rivals_network(const Claim& c) {
    for (const Seat rival : c.rivals) {
        const Player& theirs = c.before.players[rival];
        const CornerSet network = c.rules.grid().ends_of(theirs.roads) | theirs.buildings();
        if (network.meets(c.rules.grid().ends_of(EdgeSet{c.action.edge}))) return true;
    }
    return false;
}

int rate_after(const Claim& c, Resource kind) {
    return best_rate(c.rules.island, c.after.players[c.seat].buildings(), kind);
}

bool lowers_rate(const Claim& c, Resource kind, int from, int to) {
    return best_rate(c.rules.island, c.player.buildings(), kind) >= from && rate_after(c, kind) == to;
}

Claims corner_claims() {
    return {
        {"breaks_longest_road",
         [](const Claim& c) {
             const Seat holder = c.before.longest_road;
             return c.figures_are(
                        {c.before.players[holder].road_length, c.after.players[holder].road_length}) &&
                    c.figure(1) < c.figure(0);
         }},
        {"only_resource_left", is_last_of_kind},
        {"only_site",
         [](const Claim& c) { return c.figures_are({own_pips(c)}) && other_corners(c).empty(); }},
        {"richest_site", is_richest},
        {"richest_with_new",
         [](const Claim& c) {
             return is_richest(c) && c.harvest()[c.kind(1)] == 0 && c.pips_at(c.action.corner)[c.kind(1)] > 0;
         }},
        {"useful_harbor",
         [](const Claim& c) {
             return c.figures_are({own_pips(c)}) &&
                    no_richer_in(c, c.rules.island.general_harbor_corners()) &&
                    std::ranges::any_of(resources, [&](Resource kind) { return lowers_rate(c, kind, 4, 3); });
         }},
        {"resource_harbor",
         [](const Claim& c) {
             return c.figure(0) == (c.harvest() + c.pips_at(c.action.corner))[c.kind(1)] &&
                    lowers_rate(c, c.kind(1), 3, 2) &&
                    no_richer_in(c, c.rules.island.harbor_corners(c.kind(1)));
         }},
        {"more_kinds",
         [](const Claim& c) {
             return c.figures_are({own_pips(c), new_kinds(c, c.action.corner)}) &&
                    beats_richer(c, [&](Corner at) { return new_kinds(c, at); });
         }},
        {"adds_resource", [](const Claim& c) { return has_more_of_kind(c) && c.harvest()[c.kind(1)] == 0; }},
        {"more_of_resource", has_more_of_kind},
        {"more_of_pair",
         [](const Claim& c) {
             const auto of_pair = [&](Corner at) {
                 return c.pips_at(at)[c.kind(1)] + c.pips_at(at)[c.kind(2)];
             };
             return c.figure(0) == of_pair(c.action.corner) && beats_richer(c, of_pair);
         }},
        {"contested_site",
         [](const Claim& c) {
             return c.figures_are({own_pips(c)}) &&
                    no_richer_in(c, c.rules.grid().ends_of(all_roads(c.before) - c.player.roads));
         }},
        {"settles", [](const Claim& c) { return c.figures_are({own_pips(c)}); }},
        {"doubles_richest", is_richest},
        {"doubles_needed", has_more_of_kind},
        {"doubles_unblocked",
         [](const Claim& c) {
             return c.figures_are({own_pips(c)}) && beats_richer(c, [&](Corner at) {
                        return c.rules.grid()[at].hexes.contains(c.before.robber) ? 0 : 1;
                    });
         }},
        {"doubles_harvest", [](const Claim& c) { return c.figures_are({own_pips(c)}); }},
    };
}

}  // namespace

Claims board_claims() {
    Claims claims{
        {"takes_longest_road",
         [](const Claim& c) {
             return c.before.longest_road != c.seat && c.after.longest_road == c.seat &&
                    c.figures_are({new_length(c)});
         }},
        {"toward_longest_road",
         [](const Claim& c) { return c.after.longest_road != c.seat && c.figure(0) >= length_to_take(c); }},
        {"defends_longest_road",
         [](const Claim& c) {
             return c.before.longest_road == c.seat && new_length(c) > c.player.road_length &&
                    c.figures_are({new_length(c), c.most_of_rivals(&Player::road_length)});
         }},
        {"chases_longest_road",
         [](const Claim& c) {
             return c.after.longest_road != c.seat && new_length(c) > c.player.road_length &&
                    c.figures_are({new_length(c), length_to_take(c)});
         }},
        {"leads_to_settlement", [](const Claim& c) { return nears_corner(c, c.figure(0), -1); }},
        {"reaches_site", [](const Claim& c) { return nears_corner(c, c.figure(0), 0); }},
        {"heads_for_site",
         [](const Claim& c) { return c.figure(1) > 0 && nears_corner(c, c.figure(0), c.figure(1)); }},
        {"blocks_rival", touches_rivals_network},
        {"keeps_room",
         [](const Claim& c) {
             const Grid& grid = c.rules.grid();
             return !(grid.edges_at(grid.ends_of(EdgeSet{c.action.edge}) - all_buildings(c.after)) -
                      all_roads(c.after))
                         .empty();
         }},
        {"adds_road", [](const Claim& c) { return c.action.verb == Verb::build_road; }},
    };
    claims.merge(corner_claims());
    return claims;
}

}  // namespace parlor::catan::testing

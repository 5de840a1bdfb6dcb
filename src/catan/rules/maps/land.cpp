#include "catan/rules/maps/land.hpp"

#include <algorithm>

#include "parlor/core/error.hpp"

namespace parlor::catan {
namespace {

/// A settlement takes its own corner and up to three more.
constexpr int corners_a_settlement_takes = 4;
/// The classic island has nine harbors on thirty edges of coast.
constexpr int harbors_in_ten_edges = 3;
constexpr int shortest_coast_with_harbors = 10;

/// Whether that many settlements, or fewer, can leave none of the `free` corners free.
bool can_be_used_up(const Grid& grid, CornerSet free, int settlements) {
    if (free.empty()) return true;
    if (free.size() > settlements * corners_a_settlement_takes) return false;
    // One of them must stand on the first free corner, or beside it.
    for (const Corner corner : (grid[free.front()].neighbours & free) | CornerSet{free.front()}) {
        if (can_be_used_up(grid, free - grid[corner].neighbours - CornerSet{corner}, settlements - 1))
            return true;
    }
    return false;
}

/// The hex of water that an edge of the coast faces.
Axial water_at(const Grid& grid, Edge edge) {
    const Axial land = grid[grid[edge].hexes.front()].at;
    const std::array<EdgePlace, 6> sides = edges_round(land);
    return hexes_round(land)[std::ranges::find(sides, grid[edge].at) - sides.begin()];
}

/// A harbor moves along by one edge, or is left out, where it would crowd another in a bay.
std::vector<Edge> harbors_along(const Grid& grid, const Shoreline& coast, std::size_t count) {
    std::vector<Edge> harbors;
    const auto crowds = [&](Edge edge) {
        return std::ranges::any_of(harbors, [&](Edge other) {
            return grid.ends_of({edge}).meets(grid.ends_of({other})) ||
                   water_at(grid, edge) == water_at(grid, other);
        });
    };
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t even = at * coast.size() / count;
        const Edge edge = crowds(coast[even]) ? coast[even + 1] : coast[even];
        if (!crowds(edge)) harbors.push_back(edge);
    }
    return harbors;
}

}  // namespace

std::vector<Shoreline> shorelines_of(const Grid& grid) {
    EdgeSet left;
    for (const Edge edge : grid.edges()) {
        if (grid[edge].hexes.size() == 1) left.insert(edge);
    }
    std::vector<Shoreline> lines;
    while (!left.empty()) {
        Shoreline& line = lines.emplace_back();
        // A corner has two edges of the coast or none, and each runs clockwise round its only hex.
        for (EdgeSet next = left; !next.empty(); next = grid[grid[line.back()].ends[1]].edges & left) {
            line.push_back(next.front());
            left.erase(line.back());
        }
    }
    return lines;
}

std::vector<Axial> land_of(const Map& map) {
    std::vector<Axial> land(map.hexes.size());
    std::ranges::transform(map.hexes, land.begin(), &MapHex::at);
    return land;
}

std::shared_ptr<const Grid> grid_of(const Map& map) {
    if (map.hexes.size() > most_hexes) return nullptr;
    const std::vector<Axial> land = land_of(map);
    for (const Axial at : land) {
        if (!within_reach(at) || std::ranges::count(land, at) > 1) return nullptr;
    }
    try {
        return std::make_shared<const Grid>(land);
    } catch (const Error&) {
        return nullptr;
    }
}

bool opening_fits(const Grid& grid, int seats) {
    return !can_be_used_up(grid, grid.corners(), 2 * seats - 1);
}

// Seven corners for eight points is what six seats have on the large island, in a game to 15.
int most_points_for(const Grid& grid, int seats) {
    return 8 * grid.corners().size() / (7 * seats);
}

int most_seats_for(const Map& map) {
    const std::shared_ptr<const Grid> grid = grid_of(map);
    for (int seats = max_seats; grid && seats >= min_seats; --seats) {
        if (most_points_for(*grid, seats) >= usual_points && opening_fits(*grid, seats)) return seats;
    }
    return 0;
}

std::vector<EdgePlace> spread_harbors(const Map& map) {
    const std::shared_ptr<const Grid> grid = grid_of(map);
    if (!grid) return {};
    std::vector<Shoreline> coasts = shorelines_of(*grid);
    std::erase_if(coasts, [](const Shoreline& coast) { return coast.size() < shortest_coast_with_harbors; });
    std::size_t length = 0;
    for (const Shoreline& coast : coasts) length += coast.size();
    std::size_t wanted = std::min<std::size_t>((harbors_in_ten_edges * length + 5) / 10, most_harbors);

    std::vector<EdgePlace> places;
    for (const Shoreline& coast : coasts) {
        const std::size_t count = wanted * coast.size() / length;
        wanted -= count;
        length -= coast.size();
        for (const Edge edge : harbors_along(*grid, coast, std::min(count, coast.size() / 3)))
            places.push_back((*grid)[edge].at);
    }
    return places;
}

}  // namespace parlor::catan

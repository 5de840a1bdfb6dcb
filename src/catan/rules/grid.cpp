#include "parlor/catan/grid.hpp"

namespace parlor::catan {
namespace {

struct CornerName {
    Axial of;
    Point point;
};

constexpr std::array<CornerName, 6> corners_round(Axial hex) {
    const auto [q, r] = hex;
    return {{{{q, r}, Point::north},
             {{q + 1, r - 1}, Point::south},
             {{q, r + 1}, Point::north},
             {{q, r}, Point::south},
             {{q - 1, r + 1}, Point::north},
             {{q, r - 1}, Point::south}}};
}

/// The edges of a hex. Each runs clockwise from the corner at the same place in `corners_round`.
constexpr std::array<EdgeInfo, 6> edges_round(Axial hex) {
    const auto [q, r] = hex;
    return {{{{q, r}, Side::north_east},
             {{q + 1, r}, Side::west},
             {{q, r + 1}, Side::north_west},
             {{q - 1, r + 1}, Side::north_east},
             {{q, r}, Side::west},
             {{q, r}, Side::north_west}}};
}

class Surveyor {
public:
    constexpr Grid survey() {
        int hexes = 0;
        for (int r = -2; r <= 2; ++r) {
            for (int q = r < 0 ? -2 - r : -2; q <= 2 && q + r <= 2; ++q)
                add_hex(static_cast<Hex>(hexes++), {q, r});
        }
        for (const Edge edge : EdgeSet::all()) {
            const EdgeInfo& info = grid_[edge];
            for (const Corner end : info.ends) {
                grid_.corners[end].edges.insert(edge);
                grid_.corners[end].neighbours.insert(info.across_from(end));
            }
            for (const Hex hex : info.hexes) grid_.hexes[hex].neighbours |= info.hexes - HexSet{hex};
        }
        return grid_;
    }

private:
    constexpr void add_hex(Hex hex, Axial at) {
        grid_.hexes[hex].at = at;
        const std::array<CornerName, 6> names = corners_round(at);
        for (std::size_t turn = 0; turn < names.size(); ++turn) {
            const Corner corner = corner_named(names[turn]);
            grid_.hexes[hex].corners.insert(corner);
            grid_.corners[corner].hexes.insert(hex);
            EdgeInfo& edge = edge_like(edges_round(at)[turn]);
            edge.ends = {corner, corner_named(names[(turn + 1) % names.size()])};
            edge.hexes.insert(hex);
        }
    }

    // Searching from the newest keeps the survey within Clang's limit on steps at compile time.

    constexpr Corner corner_named(CornerName name) {
        for (int at = corners_ - 1; at >= 0; --at) {
            const auto corner = static_cast<Corner>(at);
            if (grid_[corner].of == name.of && grid_[corner].point == name.point) return corner;
        }
        const auto added = static_cast<Corner>(corners_++);
        grid_.corners[added] = {name.of, name.point};
        return added;
    }

    constexpr EdgeInfo& edge_like(const EdgeInfo& name) {
        for (int at = edges_ - 1; at >= 0; --at) {
            const auto edge = static_cast<Edge>(at);
            if (grid_[edge].of == name.of && grid_[edge].side == name.side) return grid_.edges[edge];
        }
        return grid_.edges[static_cast<Edge>(edges_++)] = name;
    }

    Grid grid_;
    int corners_ = 0;
    int edges_ = 0;
};

}  // namespace

constinit const Grid grid = Surveyor().survey();

}  // namespace parlor::catan

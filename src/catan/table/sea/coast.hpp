// Where an island's tiles meet the water.
#pragma once

#include <glm/vec2.hpp>

#include <vector>

#include "parlor/catan/grid.hpp"

namespace parlor::catan {

struct CoastPoint {
    glm::vec2 land{};     ///< On the tiles' edge.
    glm::vec2 water{};    ///< Where the beach before it ends.
    glm::vec2 seaward{};  ///< Of length 1.
};

/// The closed shore of a piece of land or of a lake, with the land on its right.
struct Shore {
    static constexpr int points_an_edge = 4;

    std::vector<CoastPoint> points;  ///< The first of each edge's is at a corner.
    bool lake = false;

    /// It takes any index, and goes round.
    const CoastPoint& operator[](int index) const {
        const auto count = static_cast<int>(points.size());
        return points[(index % count + count) % count];
    }
    int size() const { return static_cast<int>(points.size()); }
};

using Coast = std::vector<Shore>;

Coast coast_of(const Grid& grid);
/// That of a sandbank round a rectangle.
Shore shore_round(glm::vec2 centre, glm::vec2 reach);

/// It is negative on a tile, and a little short off a tile's corner.
float distance_from_tiles(const Grid& grid, glm::vec2 point);

}  // namespace parlor::catan

#include "catan/table/layout.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace parlor::catan::layout {

glm::vec2 centre(const Grid& grid, Hex hex) {
    return centre(grid[hex].at);
}

glm::vec2 centre(const Grid& grid, Corner corner) {
    return centre(grid[corner].at.of) + glm::vec2{0, grid[corner].at.point == Point::north ? -1 : 1};
}

glm::vec2 centre(const Grid& grid, Edge edge) {
    return (centre(grid, grid[edge].ends[0]) + centre(grid, grid[edge].ends[1])) / 2.0F;
}

glm::vec2 number_spot(const Grid& grid, Hex hex) {
    return centre(grid, hex) + glm::vec2{0, number_advance};
}

glm::vec2 robber_spot(const Grid& grid, Hex hex) {
    return number_spot(grid, hex) - glm::vec2{0, 0.85F * number_radius};
}

float angle_of(glm::vec2 direction) {
    return std::atan2(-direction.y, direction.x);
}

glm::vec2 along(const Grid& grid, Edge edge) {
    return centre(grid, grid[edge].ends[1]) - centre(grid, grid[edge].ends[0]);
}

glm::vec2 seaward(const Grid& grid, Edge coast) {
    return glm::normalize(centre(grid, coast) - centre(grid, grid[coast].hexes.front()));
}

glm::vec2 berth(const Grid& grid, Edge coast) {
    const glm::vec2 out = seaward(grid, coast);
    // A ship lies toward the viewer, since its sail reaches back over what is behind it.
    if (out.y > 0.1F) return centre(grid, coast) + out * 0.72F + glm::vec2{0, 0.38F};
    if (out.y < -0.1F) return centre(grid, coast) + out * 0.8F + glm::vec2{0.3F * out.x, 0.05F};
    return centre(grid, coast) + out * 0.98F + glm::vec2{0, 0.3F};
}

glm::vec2 raft(const Grid& grid, Edge coast) {
    return berth(grid, coast) - glm::vec2{0, 0.42F};
}

}  // namespace parlor::catan::layout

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

float angle_of(glm::vec2 direction) {
    return std::atan2(-direction.y, direction.x);
}

glm::vec2 along(const Grid& grid, Edge edge) {
    return centre(grid, grid[edge].ends[1]) - centre(grid, grid[edge].ends[0]);
}

glm::vec2 seaward(const Grid& grid, Edge coast) {
    return glm::normalize(centre(grid, coast) - centre(grid, grid[coast].hexes.front()));
}

}  // namespace parlor::catan::layout

#include "catan/table/layout.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace parlor::catan::layout {

glm::vec2 centre(Hex hex) {
    return centre(grid[hex].at);
}

glm::vec2 centre(Corner corner) {
    return centre(grid[corner].of) + glm::vec2{0, grid[corner].point == Point::north ? -1 : 1};
}

glm::vec2 centre(Edge edge) {
    return (centre(grid[edge].ends[0]) + centre(grid[edge].ends[1])) / 2.0F;
}

glm::vec2 robber_spot(Hex hex) {
    return centre(hex) + glm::vec2{-0.56F, -0.04F};
}

float angle_of(glm::vec2 direction) {
    return std::atan2(-direction.y, direction.x);
}

glm::vec2 along(Edge edge) {
    return centre(grid[edge].ends[1]) - centre(grid[edge].ends[0]);
}

glm::vec2 seaward(Edge coast) {
    return glm::normalize(centre(coast) - centre(grid[coast].hexes.front()));
}

glm::vec2 raft(Edge coast) {
    return centre(coast) + seaward(coast) * 0.98F;
}

}  // namespace parlor::catan::layout

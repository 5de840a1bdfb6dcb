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

glm::vec2 number_spot(Hex hex) {
    return centre(hex) + glm::vec2{0, number_advance};
}

glm::vec2 robber_spot(Hex hex) {
    return number_spot(hex) - glm::vec2{0, 0.85F * number_radius};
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

glm::vec2 berth(Edge coast) {
    const glm::vec2 out = seaward(coast);
    // A ship lies toward the viewer, since its sail reaches back over what is behind it.
    if (out.y > 0.1F) return centre(coast) + out * 0.72F + glm::vec2{0, 0.38F};
    if (out.y < -0.1F) return centre(coast) + out * 0.8F + glm::vec2{0.3F * out.x, 0.05F};
    return centre(coast) + out * 0.98F + glm::vec2{0, 0.3F};
}

glm::vec2 raft(Edge coast) {
    return berth(coast) - glm::vec2{0, 0.42F};
}

}  // namespace parlor::catan::layout

#include "catan/table/sea/coast.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "catan/rules/maps/land.hpp"
#include "catan/table/layout.hpp"

namespace parlor::catan {
namespace {

constexpr float beach_width = 0.28F;

Shore traced(const Grid& grid, const Shoreline& line) {
    Shore shore;
    float twice_area = 0;
    for (const Edge edge : line) {
        const glm::vec2 from = layout::centre(grid, grid[edge].ends[0]);
        const glm::vec2 along = layout::along(grid, edge);
        for (int step = 0; step < Shore::points_an_edge; ++step)
            shore.points.push_back({from + along * (static_cast<float>(step) / Shore::points_an_edge)});
        twice_area += from.x * along.y - from.y * along.x;
    }
    shore.lake = twice_area < 0;
    return shore;
}

glm::vec2 rounded_off(const Shore& shore, int index) {
    constexpr std::array<float, 5> weights{70, 56, 28, 8, 1};
    glm::vec2 sum{};
    for (int step = -4; step <= 4; ++step) sum += weights.at(std::abs(step)) * shore[index + step].land;
    return sum / 256.0F;
}

/// It goes by the place, so that a change to one part of a coast leaves the rest as it was.
float wander_at(glm::vec2 at) {
    return 0.032F * std::sin(1.3F * at.x + 1.1F * at.y + 1) + 0.024F * std::sin(3.1F * at.x - 2.7F * at.y) +
           0.011F * std::sin(5.3F * at.x + 6.1F * at.y + 2);
}

void lay_beach(Shore& shore, float share) {
    for (int index = 0; index < shore.size(); ++index) {
        CoastPoint& point = shore.points[index];
        const glm::vec2 along = glm::normalize(rounded_off(shore, index + 1) - rounded_off(shore, index - 1));
        point.seaward = {along.y, -along.x};
        point.water = (point.land + 3.0F * rounded_off(shore, index)) / 4.0F +
                      point.seaward * share * (beach_width + wander_at(point.land));
    }
}

}  // namespace

Coast coast_of(const Grid& grid) {
    Coast coast;
    for (const Shoreline& line : shorelines_of(grid)) {
        Shore& shore = coast.emplace_back(traced(grid, line));
        // A lake has a narrower beach, which leaves a pond of one hex some water.
        lay_beach(shore, shore.lake ? 0.6F : 1);
    }
    return coast;
}

Shore shore_round(glm::vec2 centre, glm::vec2 reach) {
    constexpr std::array<glm::vec2, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    Shore shore;
    for (std::size_t side = 0; side < 4; ++side) {
        const glm::vec2 along = reach * (corners.at(side + 1) - corners.at(side));
        const int steps = Shore::points_an_edge * static_cast<int>(std::ceil(glm::length(along)));
        for (int step = 0; step < steps; ++step)
            shore.points.push_back({centre + reach * corners.at(side) +
                                    along * static_cast<float>(step) / static_cast<float>(steps)});
    }
    lay_beach(shore, 1.1F);
    return shore;
}

float distance_from_tiles(const Grid& grid, glm::vec2 point) {
    constexpr float apothem = std::numbers::sqrt3_v<float> / 2;
    float nearest = 1000;
    for (const Hex hex : grid.hexes()) {
        const glm::vec2 centre = layout::centre(grid[hex].at);
        const float across = std::abs(point.x - centre.x);
        nearest = std::min(nearest, std::max(across, across / 2 + apothem * std::abs(point.y - centre.y)));
    }
    return nearest - apothem;
}

}  // namespace parlor::catan

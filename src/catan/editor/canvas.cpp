#include "catan/editor/canvas.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "catan/table/layout.hpp"
#include "parlor/core/error.hpp"

namespace parlor::catan {
namespace {

constexpr glm::vec2 cell_step{std::numbers::sqrt3_v<float>, 1.5F};
// These count the steps from the middle cell to the farthest.
constexpr glm::vec2 usual_steps{6, 4};
constexpr int most_steps = 32;

}  // namespace

Canvas::Canvas(const Map& map) {
    glm::vec2 low = map.hexes.empty() ? glm::vec2{} : layout::centre(map.hexes.front().at);
    glm::vec2 high = low;
    for (const MapHex& hex : map.hexes) {
        low = glm::min(low, layout::centre(hex.at));
        high = glm::max(high, layout::centre(hex.at));
    }
    centre_ = (low + high) / 2.0F;
    const glm::vec2 steps = glm::max(usual_steps, (high - centre_) / cell_step + 1.0F);
    if (std::max(steps.x, steps.y) > most_steps)
        throw Error("bad_map", msg("its hexes lie too far apart to be shown together"));

    const glm::vec2 middle = centre_ / cell_step;
    const auto first = [](float from) { return static_cast<int>(std::ceil(from - 0.01F)); };
    const auto last = [](float to) { return static_cast<int>(std::floor(to + 0.01F)); };
    for (int r = first(middle.y - steps.y); r <= last(middle.y + steps.y); ++r) {
        const float across = middle.x - static_cast<float>(r) / 2;
        for (int q = first(across - steps.x); q <= last(across + steps.x); ++q) cells_.push_back({q, r});
    }
    reach_ = steps * cell_step + glm::vec2{cell_step.x / 2, 1};
}

std::optional<Axial> Canvas::cell_at(glm::vec2 point) const {
    const auto distance = [&](Axial cell) { return glm::distance(point, layout::centre(cell)); };
    const Axial nearest = std::ranges::min(cells_, {}, distance);
    return distance(nearest) <= 1 ? std::optional(nearest) : std::nullopt;
}

glm::vec2 middle_of(EdgePlace edge) {
    const std::array<EdgePlace, 6> edges = edges_round(edge.of);
    const Axial beyond = hexes_round(edge.of).at(std::ranges::find(edges, edge) - edges.begin());
    return (layout::centre(edge.of) + layout::centre(beyond)) / 2.0F;
}

}  // namespace parlor::catan

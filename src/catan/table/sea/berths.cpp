#include "catan/table/sea/berths.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

#include "catan/table/layout.hpp"
#include "catan/table/sea/coast.hpp"

namespace parlor::catan {
namespace {

// A fault is a length by which a ship intrudes. These weigh it, and shrinking, against straying from the
// wharf.
constexpr float fault_weight = 30;
constexpr float shrinking_weight = 2.2F;

/// A ship lies toward the viewer, since its sail reaches back over what is behind it.
glm::vec2 usual_place(const Grid& grid, Edge coast, float size) {
    const glm::vec2 out = layout::seaward(grid, coast);
    const glm::vec2 wharf = layout::centre(grid, coast) + 0.5F * out;
    if (out.y > 0.1F) return wharf + 0.22F * out + glm::vec2{0, size - 0.62F};
    if (out.y < -0.1F) return wharf + size * (0.3F * out + glm::vec2{0.3F * out.x, 0.05F});
    return wharf + size * (0.48F * out + glm::vec2{0, 0.3F});
}

float fault_with_land(const Grid& grid, const Berth& ship) {
    float fault = 0;
    const auto keep_off = [&](glm::vec2 part, float distance) {
        fault += std::max(distance - distance_from_tiles(grid, ship.at + ship.size * part), 0.0F);
    };
    for (const glm::vec2 hull : {glm::vec2{-0.36F, 0}, {0.42F, 0}, {0, 0.1F}}) keep_off(hull, 0.26F);
    // From the default view, the sail covers the table as far back as this.
    for (const glm::vec2 sail : {glm::vec2{-0.27F, -0.9F}, {0, -0.9F}, {0.27F, -0.9F}}) keep_off(sail, 0);
    for (const glm::vec2 sail : {glm::vec2{-0.33F, -0.45F}, {0.33F, -0.45F}}) keep_off(sail, 0.1F);
    return fault;
}

float fault_between(const Berth& one, const Berth& other) {
    const glm::vec2 overlap =
        glm::vec2{0.45F, 0.57F} * (one.size + other.size) - glm::abs(one.middle() - other.middle());
    return std::max(std::min(overlap.x, overlap.y), 0.0F);
}

/// The best berth for one ship, with the others where they are.
Berth moored(const Grid& grid, Edge coast, float full_size, const std::vector<Berth>& others) {
    constexpr int steps = 8;
    constexpr float step = 0.08F;
    Berth best;
    float least = std::numeric_limits<float>::max();
    const auto consider = [&](const Berth& ship, float cost) {
        if (cost >= least) return;
        for (const Berth& other : others) cost += fault_weight * fault_between(ship, other);
        if (cost >= least) return;
        cost += fault_weight * fault_with_land(grid, ship);
        if (cost >= least) return;
        least = cost;
        best = ship;
    };
    for (int shrinkings = 0;; ++shrinkings) {
        const float size = full_size * std::pow(0.9F, static_cast<float>(shrinkings));
        if (size <= 0.4F) break;
        const glm::vec2 usual = usual_place(grid, coast, size);
        const float shrunk = shrinking_weight * (full_size / size - 1);
        consider({usual, size}, shrunk);
        for (int row = -steps; row <= steps && shrunk < least; ++row) {
            for (int column = -steps; column <= steps; ++column) {
                const glm::vec2 astray = step * glm::vec2{column, row};
                consider({usual + astray, size}, shrunk + glm::length(astray) + 3 * glm::dot(astray, astray));
            }
        }
    }
    return best;
}

}  // namespace

std::vector<Berth> berths_of(const Island& island, float size) {
    const Harbors& harbors = island.harbors();
    std::vector<Berth> berths;
    // All start small and grow by turns, so that ships which share a cove share it evenly.
    constexpr float least_size = 0.45F;
    for (const Harbor& harbor : harbors)
        berths.push_back({usual_place(island.grid(), harbor.edge, least_size), least_size});
    for (const float share : {0.1F, 0.3F, 0.6F, 1.0F}) {
        for (std::size_t at = 0; at < berths.size(); ++at) {
            std::vector<Berth> others = berths;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(at));
            berths[at] =
                moored(island.grid(), harbors[at].edge, least_size + share * (size - least_size), others);
        }
    }
    return berths;
}

}  // namespace parlor::catan

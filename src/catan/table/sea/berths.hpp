#pragma once

#include <glm/vec2.hpp>

#include <vector>

#include "parlor/catan/island.hpp"

namespace parlor::catan {

/// Where a harbor's ship floats.
struct Berth {
    glm::vec2 at{};
    float size = 1;

    /// The place that lies behind the ship's sail, which shows the harbor's rate, in the default view.
    glm::vec2 middle() const { return at - glm::vec2{0, 0.42F * size}; }
};

/// One for each harbor, beside its wharf. A ship is of `size`, or smaller where it would otherwise be
/// aground, or hide the land or another ship.
std::vector<Berth> berths_of(const Island& island, float size);

}  // namespace parlor::catan

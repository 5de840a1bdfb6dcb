// Where things lie on the table. A hex is 1 from its centre to a corner; x is east and y is south.
#pragma once

#include <glm/vec2.hpp>

#include <numbers>

#include "parlor/catan/grid.hpp"

namespace parlor::catan::layout {

inline constexpr float land_height = 0.12F;

// The tiles' relief is carved round a number of this size, which lies this far before the middle.
inline constexpr float number_radius = 0.325F;
inline constexpr float number_thickness = 0.07F;
inline constexpr float number_advance = 0.15F;

inline glm::vec2 centre(Axial at) {
    const auto row = static_cast<float>(at.r);
    return {std::numbers::sqrt3_v<float> * (static_cast<float>(at.q) + row / 2), 1.5F * row};
}
glm::vec2 centre(const Grid& grid, Hex hex);
glm::vec2 centre(const Grid& grid, Corner corner);
glm::vec2 centre(const Grid& grid, Edge edge);

/// The angle that lays a model's x axis along `direction`.
float angle_of(glm::vec2 direction);

// These two directions have a length of 1.
glm::vec2 along(const Grid& grid, Edge edge);
glm::vec2 seaward(const Grid& grid, Edge coast);

}  // namespace parlor::catan::layout

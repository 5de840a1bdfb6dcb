#pragma once

#include <glm/vec2.hpp>

namespace parlor::monopoly::art {

/// An upright rectangle; y runs down the picture.
struct Box {
    glm::vec2 centre{};
    glm::vec2 size{};

    constexpr glm::vec2 top_left() const { return centre - size / 2.0F; }
    constexpr Box inset(float margin) const { return {centre, size - 2 * margin}; }
    constexpr Box moved(glm::vec2 offset) const { return {centre + offset, size}; }

    /// The part within `depth` of the edge that `side`, a unit vector along an axis, points at.
    constexpr Box strip(glm::vec2 side, float depth) const {
        const float rest = extent(side) - depth;
        return {centre + side * (rest / 2), size - side * side * rest};
    }
    /// What that strip leaves.
    constexpr Box without(glm::vec2 side, float depth) const { return strip(-side, extent(side) - depth); }
    constexpr float extent(glm::vec2 side) const { return side.x == 0 ? size.y : size.x; }
};

inline constexpr glm::vec2 top{0, -1};
inline constexpr glm::vec2 bottom{0, 1};

}  // namespace parlor::monopoly::art

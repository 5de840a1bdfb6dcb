// Easing, and placing things.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace parlor::scene {

/// How far `value` is from `from` to `to`, held to [0, 1].
constexpr float share_of(float value, float from, float to) {
    return to <= from ? (value >= to ? 1.0F : 0.0F) : std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

constexpr float ease(float share) {
    return share * share * (3 - 2 * share);
}

/// 0 at both ends and 1 in the middle: the height of a hop.
constexpr float arc(float share) {
    return 4 * share * (1 - share);
}

inline glm::mat4 placed(glm::vec3 at, glm::vec3 size = glm::vec3{1}, float turn = 0) {
    return glm::scale(glm::rotate(glm::translate(glm::mat4{1}, at), turn, {0, 1, 0}), size);
}

/// A point of the table's plane, lifted by `height`.
constexpr glm::vec3 above(glm::vec2 point, float height = 0) {
    return {point.x, height, point.y};
}

}  // namespace parlor::scene

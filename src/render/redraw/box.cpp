#include "render/redraw/box.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace parlor::render {

Box bounds_of(const Mesh& mesh) {
    constexpr float far_away = std::numeric_limits<float>::max();
    Box box{glm::vec3{far_away}, glm::vec3{-far_away}};
    for (const Mesh::Vertex& vertex : mesh.vertices)
        box = {glm::min(box.low, vertex.position), glm::max(box.high, vertex.position)};
    return box;
}

Box transformed(const Box& box, const glm::mat4& transform) {
    const glm::vec3 centre(transform * glm::vec4{(box.low + box.high) / 2.0F, 1});
    const glm::vec3 half = (box.high - box.low) / 2.0F;
    glm::vec3 reach{};
    for (int axis = 0; axis < 3; ++axis) reach += glm::abs(glm::vec3(transform[axis])) * half[axis];
    return {centre - reach, centre + reach};
}

float largest_scale(const glm::mat4& transform) {
    return std::max({glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2])});
}

Box with_shadow(const Box& box, glm::vec3 to_lamp, float floor) {
    const glm::vec3 fall = -to_lamp * (std::max(box.high.y - floor, 0.0F) / to_lamp.y);
    Box swept{glm::min(box.low, box.low + fall), glm::max(box.high, box.high + fall)};
    swept.low.y = std::min(box.low.y, floor);
    return swept;
}

}  // namespace parlor::render

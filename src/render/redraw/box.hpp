// Bounds in the scene.
#pragma once

#include "render/assets.hpp"

namespace parlor::render {

struct Box {
    glm::vec3 low{};
    glm::vec3 high{};

    Box grown(float margin) const { return {low - margin, high + margin}; }
};

Box bounds_of(const Mesh& mesh);
Box transformed(const Box& box, const glm::mat4& transform);
/// The most that a transform stretches any of its axes.
float largest_scale(const glm::mat4& transform);
/// The box with all that it can shade, down to the level `floor`.
Box with_shadow(const Box& box, glm::vec3 to_lamp, float floor);

}  // namespace parlor::render

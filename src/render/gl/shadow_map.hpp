#pragma once

#include <span>

#include "render/gl/gpu_assets.hpp"

namespace parlor::render {

/// Shadows fall on nothing that is lower than the table's top.
inline constexpr float lowest_shadow = -0.17F;

/// The unit vector toward the lamp.
glm::vec3 to_lamp();
glm::mat4 lamp_view_projection(const Lamp& lamp);

/// The pieces' depth as the lamp sees it. It is kept from frame to frame, and drawn again where they move.
class ShadowMap {
public:
    ShadowMap(GpuAssets& assets, int pixels);

    /// `scene` is all that there is after the change.
    void update(const DrawList& scene, std::span<const Item> changed);
    GLuint texture() const { return texture_; }

private:
    GpuAssets& assets_;
    glm::ivec2 size_;
    Lamp lamp_;
    gl::Program program_{"shadow"};
    gl::Texture texture_;
    gl::Framebuffer target_;
};

}  // namespace parlor::render

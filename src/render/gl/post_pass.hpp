#pragma once

#include "render/gl/gpu_assets.hpp"

namespace parlor::render {

/// Adds ambient occlusion, bloom and depth of field to a finished picture. Its alpha is kept.
class PostPass {
public:
    PostPass(GpuAssets& assets, glm::ivec2 size);

    /// `depth` is the framebuffer in which `picture` was drawn from `list`. Returns the result's texture.
    GLuint run(const DrawList& list, GLuint picture, GLuint depth);

private:
    void begin(const gl::Program& program, const gl::Plane& into, const DrawList& list) const;
    void draw_glow(const DrawList& list);
    void blur(const gl::Plane& from, const gl::Plane& into, glm::vec2 direction);

    GpuAssets& assets_;
    gl::Program occlusion_program_;
    gl::Program glow_program_;
    gl::Program blur_program_;
    gl::Program compose_program_;
    gl::Program defocus_program_;
    gl::Plane depth_;
    gl::Plane occlusion_;
    gl::Plane glow_;
    gl::Plane half_blurred_;
    gl::Plane bloom_;
    gl::Plane composed_;
    gl::Plane defocused_;
};

}  // namespace parlor::render

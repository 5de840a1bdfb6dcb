#pragma once

#include <memory>

#include "render/gpu_assets.hpp"

namespace parlor::render {

struct Tier {
    int samples = 0;
    int shadow_pixels = 1024;
    int shadow_taps = 1;  ///< 1, or up to 12 for a soft edge.
    Filter filter = Filter::bilinear;
};

/// Draws a DrawList, with its shadows, at one tier of quality.
class ScenePass {
public:
    ScenePass(GpuAssets& assets, Tier tier);

    /// Leaves the picture in `result`.
    void draw(const DrawList& list, const gl::Target& result);

private:
    void draw_shadows(const DrawList& list);
    void draw_layer(const DrawList& list, Layer layer, const gl::Program& program);

    GpuAssets& assets_;
    Tier tier_;
    gl::Program depth_;
    gl::Program piece_;
    gl::Program surface_;
    gl::Program held_;
    gl::Texture shadow_map_;
    gl::Framebuffer shadow_target_;
    std::unique_ptr<gl::Target> multisampled_;
};

}  // namespace parlor::render

#pragma once

#include <optional>

#include "render/shadow_map.hpp"

namespace parlor::render {

struct Tier {
    int samples = 0;
    int shadow_taps = 1;  ///< 1, or up to 12 for a soft edge.
    Filter filter = Filter::bilinear;
};

/// A draw list, with the pixels that each of its items may touch.
struct PlacedList {
    const DrawList& list;
    std::vector<Region> regions;
};

/// Draws scenes at one tier of quality.
class ScenePass {
public:
    ScenePass(GpuAssets& assets, const ShadowMap& shadows, Tier tier);

    /// Draws one region of `result` afresh, and leaves the rest as it is.
    void draw(const PlacedList& scene, const Region& region, const gl::Target& result);
    /// Draws the held items over what is in the bound framebuffer.
    void draw_held(const DrawList& list);

private:
    void prepare(const gl::Program& program, const DrawList& list) const;
    void draw_item(const gl::Program& program, const Item& item);

    GpuAssets& assets_;
    const ShadowMap& shadows_;
    Tier tier_;
    gl::Program piece_;
    gl::Program surface_;
    gl::Program held_;
    std::optional<gl::Target> multisampled_;
};

}  // namespace parlor::render

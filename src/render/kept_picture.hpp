#pragma once

#include "render/renderer.hpp"
#include "render/scene_pass.hpp"

namespace parlor::render {

/// The scene as it was last drawn. While the camera is still, only what has changed is drawn again.
/// What a frame cannot afford at full quality is drafted, and refined in the frames that follow.
class KeptPicture {
public:
    KeptPicture(GpuAssets& assets, Quality quality);

    void update(const Frame& frame);
    /// Refines all that is still a draft.
    void finish();
    bool finished() const { return drafted_.empty(); }

    const gl::Target& target() const { return target_; }

private:
    Regions damage(const std::vector<Item>& changed);
    PlacedList placed_list();
    void draw_fine(const PlacedList& scene, const Region& region);

    GpuAssets& assets_;
    ShadowMap shadows_;
    ScenePass fine_;
    std::optional<ScenePass> draft_;
    gl::Target target_{{1, 1}, 0};
    DrawList list_;
    Regions drafted_;
    int fine_pixels_a_frame_;
    std::vector<double> pixel_seconds_;  ///< What a fine pixel took, in each of the first passes.
};

}  // namespace parlor::render

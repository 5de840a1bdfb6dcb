#pragma once

#include "render/gl/post_pass.hpp"
#include "render/gl/scene_pass.hpp"
#include "render/redraw/tile_map.hpp"
#include "render/renderer.hpp"

namespace parlor::render {

/// The scene as it was last drawn. While the camera is still, only what has
/// changed is drawn again. What a frame cannot afford at full quality is drafted, and refined in the frames
/// that follow. Its alpha is 0 on lit water, more in its shade, and 1 elsewhere.
class KeptPicture {
public:
    KeptPicture(GpuAssets& assets, Quality quality);

    void update(const Frame& frame);
    /// Draws at full quality all that is not yet so.
    void finish();
    bool finished() const;
    /// Whether the machine can draw the whole window at full quality in one frame.
    bool has_time_to_spare() const;

    GLuint texture() const { return with_effects_.value_or(target_.picture); }

private:
    Region whole() const { return {{}, target_.size}; }
    bool affords_effects() const;
    void add_effects();
    std::vector<Region> seen_parts(const Overlay& overlay) const;
    void mark_damage(const std::vector<Item>& changed);
    void draw_anew(const PlacedList& scene, std::span<const Region> seen);
    void mend(const PlacedList& scene, std::span<const Region> seen, bool at_rest);
    /// Adds to `regions` as much as the budget allows of what is not fine in `places`.
    void choose_refinements(const PlacedList& scene, std::span<const Region> places, std::int64_t& budget,
                            std::vector<Region>& regions);
    /// Runs a pass at full quality, and learns from the first few what a frame can afford.
    void timed(int cost, const std::function<void()>& pass);

    GpuAssets& assets_;
    bool lavish_;
    bool in_software_ = gl::driver_is_software();
    ShadowMap shadows_;
    ScenePass fine_;
    std::optional<ScenePass> draft_;
    gl::Target target_{{1, 1}, 0};
    std::optional<PostPass> post_;
    std::optional<GLuint> with_effects_;  ///< The post pass's picture, while it is up to date.
    DrawList list_;
    TileMap tiles_;
    int fine_cost_a_frame_;
    std::vector<double> unit_seconds_;  ///< What a unit of cost took, in each of the first passes.
};

}  // namespace parlor::render

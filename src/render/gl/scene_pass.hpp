#pragma once

#include <optional>

#include "render/gl/shadow_map.hpp"
#include "render/redraw/placed_list.hpp"

namespace parlor::render {

struct Tier {
    int samples = 0;
    int shadow_taps = 1;  ///< 1, or more for a soft edge.
    Filter filter = Filter::bilinear;
    bool shades_every_pixel = false;  ///< Otherwise a piece is shaded only at its vertices.
    int table_shadow_taps = 0;        ///< With none, shadows fall only on the board.
    bool has_sheen = false;           ///< Varnish and linen catch the light.
    float tolerance = 0;              ///< How far a coarser mesh may stray, in pixels.
    float large_tolerance = 0;        ///< How far a piece may stray that is large enough to hide it.
};

/// Draws scenes at one tier of quality.
class ScenePass {
public:
    ScenePass(GpuAssets& assets, const ShadowMap& shadows, Tier tier);

    /// Draws these regions of `result` afresh, and leaves the rest as it is.
    void mend(const PlacedList& scene, std::span<const Region> regions, const gl::Target& result);
    /// Draws the parts `wanted` of `result`, and spoils the rest.
    void replace(const PlacedList& scene, std::span<const Region> wanted, const gl::Target& result);

    /// The framebuffer that has the depth of all that was drawn into `result`.
    GLuint depth_of(const gl::Target& result) const {
        return multisampled_ ? multisampled_->framebuffer : result.framebuffer;
    }

    /// The work of drawing a region, counted as so many pixels.
    int cost(const PlacedList& scene, const Region& region);

private:
    /// The values are those that lighting.glsl defines.
    enum class Shading : std::uint8_t {
        surface = 0,
        water = 1,
        matte_vertices = 2,
        glossy_vertices = 3,
        glossy_pixels = 4
    };

    enum class Sheen : std::uint8_t { none = 0, plain = 1, linen = 2, varnish = 3 };

    /// Each item gets the least shader that will do, since a software driver pays for every line.
    struct Variant {
        Shading shading;
        bool textured;
        int shadow_taps;
        Sheen sheen = Sheen::none;

        auto operator<=>(const Variant&) const = default;
    };

    void begin(const gl::Target& result);
    void draw(const PlacedList& scene, std::span<const Region> wanted);
    void draw_surface(const PlacedList& scene, const Placed& surface, std::span<const Region> wanted);
    Variant variant_for(const Placed& placed);
    Sheen sheen_of(const Item& item) const;
    void use(Variant variant, const PlacedList& scene);
    /// Sets the state for drawing the item's mesh.
    void dress(const Placed& placed, const PlacedList& scene);
    float tolerance_for(const Placed& placed) const;

    GpuAssets& assets_;
    const ShadowMap& shadows_;
    Tier tier_;
    std::map<Variant, gl::Program> programs_;
    const gl::Program* program_ = nullptr;  ///< The program in use, which was made for `variant_`.
    Variant variant_{};
    std::optional<gl::Target> multisampled_;
};

}  // namespace parlor::render

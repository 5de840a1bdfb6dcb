#pragma once

#include <optional>

#include "render/shadow_map.hpp"

namespace parlor::render {

struct Tier {
    int samples = 0;
    int shadow_taps = 1;  ///< 1, or more for a soft edge.
    Filter filter = Filter::bilinear;
    bool shades_every_pixel = false;  ///< Of a piece, rather than only its vertices.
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

private:
    /// As lighting.glsl numbers them.
    enum class Shading : std::uint8_t { surface, matte_vertices, glossy_vertices, glossy_pixels };

    /// Each item gets the least shader that will do, since a software driver pays for every line.
    struct Variant {
        Shading shading;
        bool textured;
        int shadow_taps;

        auto operator<=>(const Variant&) const = default;
    };

    Variant variant_for(const Item& item, const Region& region);
    const gl::Program& use(Variant variant, const DrawList& list);
    void draw_layer(const PlacedList& scene, const Region& region, Layer layer);

    GpuAssets& assets_;
    const ShadowMap& shadows_;
    Tier tier_;
    std::map<Variant, gl::Program> programs_;
    std::optional<gl::Target> multisampled_;
};

}  // namespace parlor::render

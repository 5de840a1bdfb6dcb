#pragma once

#include <map>

#include "render/assets.hpp"
#include "render/gl_objects.hpp"

namespace parlor::render {

enum class Filter : std::uint8_t { bilinear, trilinear, anisotropic };

/// The graphics card's copies of the Assets, each uploaded when first used.
class GpuAssets {
public:
    explicit GpuAssets(const Assets& assets) : assets_(assets) {}

    void draw(MeshId id);
    int triangles(MeshId id) const { return static_cast<int>(assets_[id].indices.size() / 3); }
    const Box& bounds(MeshId id);
    void bind(TextureId id, Filter filter);

private:
    struct Uploaded {
        gl::Texture texture;
        int revision = -1;
        Filter filter = Filter::bilinear;
    };

    const Assets& assets_;
    std::map<MeshId, gl::Geometry> meshes_;
    std::map<MeshId, Box> bounds_;
    std::map<TextureId, Uploaded> textures_;
};

}  // namespace parlor::render

#pragma once

#include <map>

#include "render/assets.hpp"
#include "render/gl_objects.hpp"

namespace parlor::render {

/// The graphics card's copies of the Assets, each uploaded when first used.
class GpuAssets {
public:
    explicit GpuAssets(const Assets& assets) : assets_(assets) {}

    void draw(MeshId id);
    /// Binds to unit 0. `fine` asks for trilinear, anisotropic filtering.
    void bind(TextureId id, bool fine);

private:
    struct Uploaded {
        gl::Texture texture;
        int revision = -1;
        bool fine = false;
    };

    const Assets& assets_;
    std::map<MeshId, gl::Geometry> meshes_;
    std::map<TextureId, Uploaded> textures_;
};

}  // namespace parlor::render

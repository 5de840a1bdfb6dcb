#pragma once

#include <future>
#include <map>

#include "core/pool.hpp"
#include "render/assets.hpp"
#include "render/gl/gl_objects.hpp"

namespace parlor::render {

/// `draft` is bilinear for print, and takes a single texel of shadow and of distant wood.
enum class Filter : std::uint8_t { nearest, draft, bilinear, trilinear, anisotropic };

/// The graphics card's copies of the Assets, each uploaded when first used.
class GpuAssets {
public:
    explicit GpuAssets(const Assets& assets) : assets_(assets) {}

    /// With a tolerance, in the mesh's own units, a coarser copy may stand in for it.
    void draw(MeshId id, float tolerance = 0);
    int triangles(MeshId id, float tolerance = 0) { return shape(id, tolerance).index_count / 3; }
    const Box& bounds(MeshId id);
    void bind(TextureId id, Filter filter);
    Texture::Use use_of(TextureId id) const { return assets_[id].use; }
    MeshId quad() const { return assets_.quad(); }
    /// Deletes the copies of what the Assets have released.
    void drop_released();

    /// Paints the list's new textures on another thread. One texture is painted at a time, so until
    /// `finish_painting` any other waits for them.
    void start_painting(const DrawList& list);
    void finish_painting();

private:
    struct Shape {
        gl::Geometry geometry;
        int index_count = 0;
    };
    struct Uploaded {
        gl::Texture texture;
        int revision = -1;
        int additions = 0;
        Filter filter = Filter::bilinear;
    };

    const Shape& shape(MeshId id, float tolerance);
    Image image_of(TextureId id);
    void make_room_for(TextureId id);

    const Assets& assets_;
    std::map<std::pair<MeshId, float>, Shape> shapes_;
    std::map<MeshId, Box> bounds_;
    std::map<TextureId, Uploaded> textures_;
    std::vector<TextureId> large_;  ///< The one bound last is at the end.
    std::map<TextureId, std::future<Image>> paintings_;
    Strand painter_;
};

}  // namespace parlor::render

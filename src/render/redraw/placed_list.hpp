#pragma once

#include "render/gl/gpu_assets.hpp"
#include "render/redraw/cover.hpp"

namespace parlor::render {

struct Placed {
    const Item* item;
    Region region;     ///< The pixels that it may touch.
    float top;         ///< The height of its highest point.
    float pixel_size;  ///< The size of a pixel, in the mesh's units.
};

/// The kept items of a draw list, with where each falls in a picture.
class PlacedList {
public:
    PlacedList(GpuAssets& assets, const DrawList& list, glm::ivec2 size);

    /// The parts of `wanted` in which a surface may be seen. A level rectangle hides all that is lower.
    std::vector<Region> exposed(const Placed& surface, std::span<const Region> wanted) const;

    glm::mat4 view_projection;
    glm::vec3 eye;
    Lamp lamp;
    std::vector<Placed> pieces;
    std::vector<Placed> surfaces;
    std::vector<Placed> decals;

private:
    struct Lid {
        float height;
        Outline outline;
    };

    std::vector<Lid> lids_;
};

}  // namespace parlor::render

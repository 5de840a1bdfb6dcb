#include "render/redraw/placed_list.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_access.hpp>

#include <algorithm>

namespace parlor::render {
namespace {

/// Smaller surfaces hide too little to be worth drawing around.
constexpr int least_lid_pixels = 40'000;
/// A slanting edge is followed in steps of about this height.
constexpr int band_pixels = 70;
/// A mesh whose middle is nearer to the eye than this is still seen from about as far.
constexpr float least_distance = 5;

}  // namespace

PlacedList::PlacedList(GpuAssets& assets, const DrawList& list, glm::ivec2 size)
    : view_projection(list.view_projection), eye(list.eye), lamp(list.lamp) {
    const glm::mat4& to_clip = view_projection;
    const float focal_pixels = glm::length(glm::vec3(glm::row(to_clip, 1))) * static_cast<float>(size.y) / 2;
    for (const Item& item : list.items) {
        if (!is_kept(item.layer)) continue;
        const Box& bounds = assets.bounds(item.mesh);
        const Box world = transformed(bounds, item.transform);
        const glm::mat4 item_to_clip = to_clip * item.transform;
        const float middle = (to_clip * glm::vec4{(world.low + world.high) / 2.0F, 1}).w;
        const float distance = std::max(middle, least_distance);
        const Placed placed{&item, project(bounds, item_to_clip, size), world.high.y,
                            distance / (focal_pixels * largest_scale(item.transform))};
        if (placed.region.empty()) continue;
        (item.layer == Layer::piece   ? pieces
         : item.layer == Layer::decal ? decals
                                      : surfaces)
            .push_back(placed);
        const bool surface = item.layer == Layer::surface || item.layer == Layer::water;
        if (surface && world.low.y == world.high.y && bounds.low.y == bounds.high.y &&
            assets.triangles(item.mesh) == 2 && placed.region.area() >= least_lid_pixels)
            lids_.push_back({placed.top, outline_of(bounds, item_to_clip, size)});
    }
}

std::vector<Region> PlacedList::exposed(const Placed& surface, std::span<const Region> wanted) const {
    std::vector<Region> parts;
    Region bounds;
    for (const Region& region : wanted) {
        if (!region.meets(surface.region)) continue;
        parts.push_back(clipped(region, surface.region));
        bounds = joined(bounds, parts.back());
    }
    for (const Lid& lid : lids_) {
        if (lid.height <= surface.top || lid.outline.empty()) continue;
        const auto [lowest, highest] =
            std::ranges::minmax(lid.outline, {}, [](glm::vec2 at) { return at.y; });
        const auto from = static_cast<int>(std::max(lowest.y + 3, static_cast<float>(bounds.from.y)));
        const auto to = static_cast<int>(std::min(highest.y - 3, static_cast<float>(bounds.to.y)));
        const int bands = from < to ? (to - from) / band_pixels + 1 : 0;
        for (int band = 0; band < bands; ++band) {
            const Region strip{{bounds.from.x, from + (to - from) * band / bands},
                               {bounds.to.x, from + (to - from) * (band + 1) / bands}};
            parts = without(parts, covered_part(strip, lid.outline));
        }
    }
    return parts;
}

}  // namespace parlor::render

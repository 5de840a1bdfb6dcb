#include "render/redraw/tile_map.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace parlor::render {
namespace {

constexpr int side = TileMap::tile_pixels;

Region tiles_touched(const Region& region, glm::ivec2 count) {
    if (region.empty()) return {};
    return clipped({region.from / side, (region.to + side - 1) / side}, {{}, count});
}

}  // namespace

TileMap::TileMap(glm::ivec2 pixels)
    : count_((pixels + side - 1) / side),
      grades_(static_cast<std::size_t>(count_.x) * count_.y, Grade::missing) {}

void TileMap::set(const Region& region, Grade grade) {
    const auto [from, to] = tiles_touched(region, count_);
    for (int y = from.y; y < to.y; ++y) {
        for (int x = from.x; x < to.x; ++x) grades_[y * count_.x + x] = grade;
    }
}

template <class Each>
void TileMap::each_run_below(Grade grade, std::span<const Region> places, Each each) const {
    for (const Region& place : places) {
        const auto [from, to] = tiles_touched(place, count_);
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                const int first = x;
                while (x < to.x && grades_[y * count_.x + x] < grade) ++x;
                if (x > first) each(Region{glm::ivec2{first, y} * side, glm::ivec2{x, y + 1} * side});
            }
        }
    }
}

Regions TileMap::below(Grade grade, std::span<const Region> places) const {
    Regions found;
    each_run_below(grade, places, [&](const Region& run) { found.add(run); });
    return found;
}

Region TileMap::bounds_below(Grade grade, std::span<const Region> places) const {
    Region found;
    each_run_below(grade, places, [&](const Region& run) { found = joined(found, run); });
    return found;
}

Region TileMap::rounded_out(const Region& region) {
    return {region.from / side * side, (region.to + side - 1) / side * side};
}

Region TileMap::rounded_in(const Region& region) {
    return {(region.from + side - 1) / side * side, region.to / side * side};
}

}  // namespace parlor::render

#include "render/redraw/region.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace parlor::render {
namespace {

/// What a pass costs before its first pixel, in pixels.
constexpr int pass_overhead = 3000;

}  // namespace

bool Region::meets(const Region& other) const {
    return !clipped(*this, other).empty();
}

Region clipped(const Region& region, const Region& to) {
    return {glm::max(region.from, to.from), glm::min(region.to, to.to)};
}

Region joined(const Region& one, const Region& other) {
    if (one.empty() || other.empty()) return one.empty() ? other : one;
    return {glm::min(one.from, other.from), glm::max(one.to, other.to)};
}

Region region_of(glm::vec2 low, glm::vec2 high, glm::ivec2 size) {
    const glm::ivec2 from(low);
    const glm::ivec2 to(high);
    return clipped({{from.x, size.y - to.y}, {to.x, size.y - from.y}}, {{}, size});
}

void Regions::add(Region region) {
    if (region.empty()) return;
    const auto worth_joining = [&](const Region& other) {
        return joined(region, other).area() <= region.area() + other.area() + pass_overhead;
    };
    for (auto near = std::ranges::find_if(all_, worth_joining); near != all_.end();
         near = std::ranges::find_if(all_, worth_joining)) {
        region = joined(region, *near);
        all_.erase(near);
    }
    all_.push_back(region);
}

}  // namespace parlor::render

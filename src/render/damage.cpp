#include "render/damage.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <limits>

namespace parlor::render {
namespace {

constexpr float far_away = std::numeric_limits<float>::max();
/// What a pass costs before its first pixel, in pixels.
constexpr int pass_overhead = 3000;

}  // namespace

Box bounds_of(const Mesh& mesh) {
    Box box{glm::vec3{far_away}, glm::vec3{-far_away}};
    for (const Mesh::Vertex& vertex : mesh.vertices)
        box = {glm::min(box.low, vertex.position), glm::max(box.high, vertex.position)};
    return box;
}

Box transformed(const Box& box, const glm::mat4& transform) {
    const glm::vec3 centre(transform * glm::vec4{(box.low + box.high) / 2.0F, 1});
    const glm::vec3 half = (box.high - box.low) / 2.0F;
    glm::vec3 reach{};
    for (int axis = 0; axis < 3; ++axis) reach += glm::abs(glm::vec3(transform[axis])) * half[axis];
    return {centre - reach, centre + reach};
}

float largest_scale(const glm::mat4& transform) {
    return std::max({glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2])});
}

Box with_shadow(const Box& box, glm::vec3 to_lamp, float floor) {
    const glm::vec3 fall = -to_lamp * (std::max(box.high.y - floor, 0.0F) / to_lamp.y);
    Box swept{glm::min(box.low, box.low + fall), glm::max(box.high, box.high + fall)};
    swept.low.y = std::min(box.low.y, floor);
    return swept;
}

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

Region clip_of(const Overlay::Batch& batch, glm::ivec2 size) {
    return region_of({batch.clip.x, batch.clip.y}, {batch.clip.z, batch.clip.w}, size);
}

glm::mat4 slid_view_projection(const Frame& frame) {
    const glm::vec2 shift = 2.0F * glm::vec2(frame.scene.slide) / glm::vec2(frame.size);
    return glm::translate(glm::mat4{1}, {shift.x, -shift.y, 0}) * frame.scene.view_projection;
}

Region project(const Box& box, const glm::mat4& to_clip, glm::ivec2 size) {
    glm::vec2 low{far_away};
    glm::vec2 high{-far_away};
    for (unsigned corner = 0; corner < 8; ++corner) {
        const glm::bvec3 upper{(corner & 1U) != 0, (corner & 2U) != 0, (corner & 4U) != 0};
        const glm::vec4 clip = to_clip * glm::vec4{glm::mix(box.low, box.high, upper), 1};
        if (clip.w <= 0.01F) return {{}, size};
        low = glm::min(low, glm::vec2(clip) / clip.w);
        high = glm::max(high, glm::vec2(clip) / clip.w);
    }
    const glm::vec2 pixels(size);
    const auto pixel = [&](glm::vec2 unit, float margin) {
        return glm::ivec2(glm::clamp((unit + 1.0F) / 2.0F * pixels + margin, glm::vec2{0}, pixels));
    };
    return {pixel(low, -1), pixel(high, 2)};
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

std::vector<Item> changed_items(const std::vector<Item>& before, const std::vector<Item>& after) {
    std::vector<Item> changed;
    std::vector<bool> kept(before.size());
    // Lists mostly keep their order, so the search goes on from the last match.
    std::size_t next = 0;
    for (const Item& item : after) {
        std::size_t tried = 0;
        for (; tried < before.size(); ++tried) {
            const std::size_t at = (next + tried) % before.size();
            if (kept[at] || before[at] != item) continue;
            kept[at] = true;
            next = at + 1;
            break;
        }
        if (tried == before.size()) changed.push_back(item);
    }
    for (std::size_t at = 0; at < before.size(); ++at) {
        if (!kept[at]) changed.push_back(before[at]);
    }
    std::erase_if(changed, [](const Item& item) { return !is_kept(item.layer); });
    return changed;
}

}  // namespace parlor::render

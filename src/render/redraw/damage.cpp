#include "render/redraw/damage.hpp"

#include <glm/common.hpp>

#include <array>
#include <limits>

namespace parlor::render {

Region clip_of(const Overlay::Batch& batch, glm::ivec2 size) {
    return region_of({batch.clip.x, batch.clip.y}, {batch.clip.z, batch.clip.w}, size);
}

Region project(const Box& box, const glm::mat4& to_clip, glm::ivec2 size) {
    // Whatever is nearer to the eye than this is clipped.
    constexpr float least_depth = 0.1F;
    std::array<glm::vec4, 8> corners{};
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        const glm::bvec3 upper{(corner & 1U) != 0, (corner & 2U) != 0, (corner & 4U) != 0};
        corners[corner] = to_clip * glm::vec4{glm::mix(box.low, box.high, upper), 1};
    }
    glm::vec2 low{std::numeric_limits<float>::max()};
    glm::vec2 high = -low;
    const auto include = [&](const glm::vec4& clip) {
        low = glm::min(low, glm::vec2(clip) / clip.w);
        high = glm::max(high, glm::vec2(clip) / clip.w);
    };
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        const glm::vec4& from = corners[corner];
        if (from.w < least_depth) continue;
        include(from);
        for (const unsigned axis : {1U, 2U, 4U}) {
            const glm::vec4& to = corners[corner ^ axis];
            if (to.w < least_depth) include(glm::mix(from, to, (from.w - least_depth) / (from.w - to.w)));
        }
    }
    if (low.x > high.x) return {};
    const glm::vec2 pixels(size);
    const auto pixel = [&](glm::vec2 unit, float margin) {
        return glm::ivec2(glm::clamp((unit + 1.0F) / 2.0F * pixels + margin, glm::vec2{0}, pixels));
    };
    return {pixel(low, -1), pixel(high, 2)};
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

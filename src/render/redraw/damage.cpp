#include "render/redraw/damage.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <limits>

namespace parlor::render {

Region clip_of(const Overlay::Batch& batch, glm::ivec2 size) {
    return region_of({batch.clip.x, batch.clip.y}, {batch.clip.z, batch.clip.w}, size);
}

glm::mat4 slid_view_projection(const Frame& frame) {
    const glm::vec2 shift = 2.0F * glm::vec2(frame.scene.slide) / glm::vec2(frame.size);
    return glm::translate(glm::mat4{1}, {shift.x, -shift.y, 0}) * frame.scene.view_projection;
}

Region project(const Box& box, const glm::mat4& to_clip, glm::ivec2 size) {
    glm::vec2 low{std::numeric_limits<float>::max()};
    glm::vec2 high = -low;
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

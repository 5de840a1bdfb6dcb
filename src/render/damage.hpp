// What must be drawn again when a scene changes. No OpenGL is needed for it.
#pragma once

#include "render/assets.hpp"

namespace parlor::render {

struct Box {
    glm::vec3 low{};
    glm::vec3 high{};

    Box grown(float margin) const { return {low - margin, high + margin}; }
};

Box bounds_of(const Mesh& mesh);
Box transformed(const Box& box, const glm::mat4& transform);
/// The most that a transform stretches any of its axes.
float largest_scale(const glm::mat4& transform);
/// The box with all that it can shade, down to the level `floor`.
Box with_shadow(const Box& box, glm::vec3 to_lamp, float floor);

/// Pixels from the bottom left, up to but not including `to`.
struct Region {
    glm::ivec2 from{};
    glm::ivec2 to{};

    glm::ivec2 size() const { return to - from; }
    int area() const { return empty() ? 0 : size().x * size().y; }
    bool empty() const { return to.x <= from.x || to.y <= from.y; }
    bool meets(const Region& other) const;
    bool operator==(const Region&) const = default;
};

Region clipped(const Region& region, const Region& to);
/// The box round both. An empty region adds nothing.
Region joined(const Region& one, const Region& other);
/// From the interface's pixels, which count from the top.
Region region_of(glm::vec2 low, glm::vec2 high, glm::ivec2 size);
Region clip_of(const Overlay::Batch& batch, glm::ivec2 size);

glm::mat4 slid_view_projection(const Frame& frame);

/// The pixels that the box may touch in a picture of this size.
Region project(const Box& box, const glm::mat4& to_clip, glm::ivec2 size);

/// A few regions that cover all those added. Near ones are joined, since each costs a pass of its own.
class Regions {
public:
    void add(Region region);

    bool empty() const { return all_.empty(); }
    const std::vector<Region>& all() const { return all_; }

private:
    std::vector<Region> all_;
};

/// The items of the kept picture that only one of the lists has.
std::vector<Item> changed_items(const std::vector<Item>& before, const std::vector<Item>& after);

}  // namespace parlor::render

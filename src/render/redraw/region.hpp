// Rectangles of pixels.
#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace parlor::render {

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
/// Converts from the interface's pixels, which count from the top.
Region region_of(glm::vec2 low, glm::vec2 high, glm::ivec2 size);

/// A few regions that cover all those added. Near ones are joined, since each costs a pass of its own.
class Regions {
public:
    void add(Region region);

    bool empty() const { return all_.empty(); }
    const std::vector<Region>& all() const { return all_; }

private:
    std::vector<Region> all_;
};

}  // namespace parlor::render

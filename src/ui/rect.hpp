#pragma once

#include <glm/vec2.hpp>

#include <algorithm>

namespace parlor::ui {

/// A rectangle, in interface units from the top left. Layout cuts pieces off a rectangle, which shrinks by
/// each.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(glm::vec2 middle, float width, float height) {
        return {middle.x - width / 2, middle.y - height / 2, width, height};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr glm::vec2 centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(glm::vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    /// The part in common. Where there is none, its width or height is minus the gap between them.
    constexpr Rect overlap(const Rect& other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }
    constexpr Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    constexpr Rect inset(float margin) const { return inset(margin, margin); }

    constexpr Rect cut_top(float size, float gap = 0) {
        const Rect piece{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return piece;
    }
    constexpr Rect cut_bottom(float size, float gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    constexpr Rect cut_left(float size, float gap = 0) {
        const Rect piece{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return piece;
    }
    constexpr Rect cut_right(float size, float gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }

    /// One of `count` equal columns.
    constexpr Rect column(int at, int count, float gap = 8) const {
        const float each = (width + gap) / static_cast<float>(count);
        return {x + each * static_cast<float>(at), y, each - gap, height};
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace parlor::ui

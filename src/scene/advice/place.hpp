// Where a move is made, and what a label beside it must not hide.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/rect.hpp"

namespace parlor::scene {

class Camera;

/// A rounded rectangle that lies flat on the board.
struct Patch {
    glm::vec3 centre{};
    glm::vec2 reach{};      ///< Half its length, and half its width.
    float radius = 0;       ///< Of its corners.
    glm::vec2 along{1, 0};  ///< The direction of its length, in x and z.
    float height = 0;       ///< Of whatever stands on it.

    static Patch disc(glm::vec3 centre, float radius, float height = 0) {
        return {.centre = centre, .reach = glm::vec2{radius}, .radius = radius, .height = height};
    }
    bool operator==(const Patch&) const = default;
};

struct MovePlace {
    std::optional<Patch> patch;
    /// The ids of widgets that make the move, or lead to it. The first that is on the screen is marked.
    std::vector<std::string> controls;
};

/// A label covers the least that it can of these, by area times weight.
template <class Shape>
struct Weighted {
    Shape shape;
    float weight = 1;
};
using Landmark = Weighted<Patch>;
using Obstacle = Weighted<ui::Rect>;

// These two are in interface units, of `scale` pixels each.
std::vector<glm::vec2> outline_on_screen(const Camera& camera, float scale, const Patch& patch);
/// With whatever stands on it.
ui::Rect bounds_on_screen(const Camera& camera, float scale, const Patch& patch);

/// The best spot for a label of this size: close to `place`, clear of the obstacles, and within `room`.
ui::Rect spot_beside(ui::Rect place, glm::vec2 size, std::span<const Obstacle> obstacles, ui::Rect room);

}  // namespace parlor::scene

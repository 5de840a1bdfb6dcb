#pragma once

#include <glm/mat4x4.hpp>

#include <optional>

#include "ui/kit.hpp"

namespace parlor::scene {

/// Angles are in degrees.
struct Viewpoint {
    float yaw = 0;
    float pitch = 58;
    float zoom = 1;  ///< 1 fits the board to the free area.
    glm::vec2 pan{};

    bool operator==(const Viewpoint&) const = default;
};

/// The part of the table that the camera should fit.
struct Extent {
    glm::vec2 reach{1};  ///< Half its width and depth.
    glm::vec2 centre{};
};

/// Orbits the board with damping, and keeps it in the part of the window that the panels leave free.
class Camera {
public:
    /// `area` and `window` are in pixels.
    void update(float seconds, ui::Rect area, glm::ivec2 window, const Extent& extent);
    /// Left drag orbits, right drag pans and the wheel zooms.
    void steer(const ui::TablePointer& pointer);
    void go_to(const Viewpoint& viewpoint);

    const Viewpoint& goal() const { return goal_; }
    bool settled() const { return settled_; }
    const glm::mat4& view_projection() const { return view_projection_; }
    glm::vec3 eye() const { return eye_; }

    glm::vec2 pixel_of(glm::vec3 point) const;
    /// The point of a level plane under a pixel, if the pixel is below the horizon.
    std::optional<glm::vec2> ground_at(glm::vec2 pixel, float height = 0) const;

    /// Holds a thing that lies face up, `height` long, before the eye: facing it, in the middle of the free
    /// area, and filling `share` of the window's height.
    glm::mat4 holding(float height, float share) const;

private:
    void aim();

    Viewpoint goal_;
    Viewpoint now_;
    ui::Rect area_;
    glm::vec2 window_{};
    Extent extent_;
    bool settled_ = false;
    glm::mat4 view_{1};
    glm::mat4 view_projection_{1};
    glm::vec3 eye_{};
};

}  // namespace parlor::scene

#pragma once

#include <glm/mat4x4.hpp>

#include <optional>

#include "render/draw_list.hpp"
#include "scene/director.hpp"
#include "ui/input.hpp"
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
    float pitch = Viewpoint{}.pitch;  ///< That of the default view.
    /// The share of its width by which its sides lean in from that view, and leave the far corners free.
    float lean = 0;
    /// The room is moved and scaled with its lamp, so that any board lies in the middle of the table.
    render::Lamp lamp;

    Viewpoint home() const { return {.pitch = pitch}; }
};

/// Orbits the board with damping, and keeps it in the part of the window that the panels leave free.
/// From the default view, its director may take it in for a shot.
class Camera {
public:
    /// `area` and `window` are in pixels.
    void update(float seconds, ui::Rect area, glm::ivec2 window, const Extent& extent);
    /// Left drag orbits, right drag pans and the wheel zooms.
    void steer(const ui::TablePointer& pointer);
    /// Also ends any shot.
    void go_to(const Viewpoint& viewpoint);

    Director& director() { return director_; }
    /// Whether it is away from the whole board, in a shot or on the way to or from one.
    bool in_shot() const { return !director_.resting(); }
    /// Without following, it takes no shots.
    void set_following(bool on) { following_ = on; }
    /// Jumps instead of gliding, and takes no shots.
    void set_reduced_motion(bool on) { reduced_motion_ = on; }
    bool reduced_motion() const { return reduced_motion_; }

    const Extent& extent() const { return extent_; }
    const Viewpoint& goal() const { return goal_; }
    bool settled() const { return settled_ && director_.resting(); }
    const glm::mat4& view_projection() const { return view_projection_; }
    glm::vec3 eye() const { return eye_; }
    render::Focus focus() const { return focus_; }

    glm::vec2 pixel_of(glm::vec3 point) const;
    /// The point of a level plane under a pixel, if the pixel is below the horizon.
    std::optional<glm::vec2> ground_at(glm::vec2 pixel, float height = 0) const;

    /// Holds a thing that lies face up, `height` long, before the eye: facing it, in the middle of the free
    /// area, and filling `share` of the window's height.
    glm::mat4 holding(float height, float share) const;

private:
    void aim(float seconds);

    Viewpoint goal_;
    Viewpoint now_;
    ui::Rect area_;
    glm::vec2 window_{};
    Extent extent_;
    bool settled_ = false;
    glm::mat4 view_{1};
    glm::mat4 view_projection_{1};
    glm::vec3 eye_{};
    render::Focus focus_;
    Director director_;
    bool following_ = true;
    bool reduced_motion_ = false;
};

}  // namespace parlor::scene

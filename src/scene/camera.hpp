#pragma once

#include <glm/mat4x4.hpp>

#include <optional>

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

    Viewpoint home() const { return {.pitch = pitch}; }
};

/// Orbits the board with damping, and keeps it in the part of the window that the panels leave free.
class Camera {
public:
    /// `area` and `window` are in pixels.
    void update(float seconds, ui::Rect area, glm::ivec2 window, const Extent& extent);
    /// Left drag orbits, right drag pans and the wheel zooms.
    void steer(const ui::TablePointer& pointer);
    /// Also forgets the point attended to, and that the player has steered.
    void go_to(const Viewpoint& viewpoint);

    /// Drifts a little toward a point of the table, or with none back to the middle. It never turns, keeps
    /// the board clear of the panels, and stands down once the player steers.
    void attend(std::optional<glm::vec2> point);
    void set_following(bool on);
    /// Jumps instead of gliding, and never drifts.
    void set_reduced_motion(bool on) { reduced_motion_ = on; }
    bool reduced_motion() const { return reduced_motion_; }

    const Viewpoint& goal() const { return goal_; }
    bool settled() const { return settled_; }
    const glm::mat4& view_projection() const { return view_projection_; }
    glm::vec3 eye() const { return eye_; }
    /// The drift only slides the picture, by whole pixels, so a renderer can keep what it has drawn.
    glm::ivec2 slide() const;
    const glm::mat4& view_projection_before_slide() const { return before_slide_; }

    glm::vec2 pixel_of(glm::vec3 point) const;
    /// The point of a level plane under a pixel, if the pixel is below the horizon.
    std::optional<glm::vec2> ground_at(glm::vec2 pixel, float height = 0) const;

    /// Holds a thing that lies face up, `height` long, before the eye: facing it, in the middle of the free
    /// area, and filling `share` of the window's height.
    glm::mat4 holding(float height, float share) const;

private:
    void aim();
    glm::vec2 wanted_slide() const;
    void drift(float seconds);

    Viewpoint goal_;
    Viewpoint now_;
    ui::Rect area_;
    glm::vec2 window_{};
    Extent extent_;
    bool settled_ = false;
    glm::mat4 view_{1};
    glm::mat4 view_projection_{1};
    glm::mat4 before_slide_{1};
    glm::vec3 eye_{};

    std::optional<glm::vec2> attended_;
    bool following_ = true;
    bool reduced_motion_ = false;
    bool steered_ = false;
    glm::vec2 slide_{};
    glm::vec2 slide_lead_{};  ///< Runs ahead of the slide, which so starts as softly as it stops.
};

}  // namespace parlor::scene

#include "scene/camera.hpp"

#include <cmath>

#include "scene/motion.hpp"

namespace parlor::scene {
namespace {

constexpr float field_of_view = glm::radians(28.0F);
constexpr float damping_per_second = 11;
constexpr float near_plane = 1;
constexpr float far_plane = 250;
/// From farther than this, the near plane moves out, which keeps print apart from what it lies on.
constexpr float usual_distance = 40;
/// How much a shot blurs the far distance, as a share of the window's height.
constexpr float shot_blur = 0.011F;

glm::vec3 toward_eye(float yaw_degrees, float pitch_degrees) {
    const float yaw = glm::radians(yaw_degrees);
    const float pitch = glm::radians(pitch_degrees);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

glm::vec3 ray_through(glm::vec2 pixel, glm::vec2 window, const glm::mat4& view_projection, glm::vec3 eye) {
    const glm::vec2 unit = 2.0F * pixel / window - 1.0F;
    const glm::vec4 far = glm::inverse(view_projection) * glm::vec4{unit.x, -unit.y, 0.9F, 1};
    return glm::normalize(glm::vec3(far) / far.w - eye);
}

struct Fit {
    float distance;
    float drop;  ///< How far below the point looked at the board's middle appears, in pixels.
};

/// The nearest that a board, seen from its near edge, fits into `room` pixels.
Fit fit_board(glm::vec2 reach, float pitch_degrees, glm::vec2 room, float focal_pixels) {
    const float depth = reach.y * std::cos(glm::radians(pitch_degrees));
    const float rise = reach.y * std::sin(glm::radians(pitch_degrees)) * focal_pixels;
    const float by_width = depth + 2 * reach.x * focal_pixels / room.x;
    const float by_height = (rise + std::hypot(rise, room.y * depth)) / room.y;
    const float distance = std::max(by_width, by_height);
    return {distance, (rise / (distance - depth) - rise / (distance + depth)) / 2};
}

}  // namespace

void Camera::update(float seconds, ui::Rect area, glm::ivec2 window, const Extent& extent) {
    const bool jump = reduced_motion_ || window_ != glm::vec2(window);
    const float keep = jump ? 0 : std::exp(-damping_per_second * seconds);
    settled_ = true;
    const auto approach = [&](float& value, float target, float near_enough) {
        value = std::lerp(target, value, keep);
        if (std::abs(value - target) < near_enough) value = target;
        settled_ = settled_ && value == target;
    };
    approach(now_.yaw, goal_.yaw, 0.03F);
    approach(now_.pitch, goal_.pitch, 0.03F);
    approach(now_.zoom, goal_.zoom, 0.001F);
    approach(now_.pan.x, goal_.pan.x, 0.004F);
    approach(now_.pan.y, goal_.pan.y, 0.004F);
    for (const auto side : {&ui::Rect::x, &ui::Rect::y, &ui::Rect::width, &ui::Rect::height}) {
        approach(area_.*side, area.*side, 0.4F);
    }
    window_ = window;
    extent_ = extent;
    // A player who has chosen another view keeps it.
    director_.set_filming(following_ && !reduced_motion_ && goal_ == extent.home());
    aim(seconds);
}

void Camera::aim(float seconds) {
    const float focal_pixels = window_.y / 2 / std::tan(field_of_view / 2);
    const glm::vec2 room = glm::max(glm::vec2{area_.width, area_.height}, 16.0F);
    const Fit fit = fit_board(extent_.reach, now_.pitch, room, focal_pixels);
    const float reach_a_distance = std::min(room.x, room.y) / 2 / focal_pixels;
    const Framing framing =
        director_.update(seconds, {above(extent_.centre + now_.pan),
                                   fit.distance / now_.zoom * reach_a_distance, now_.yaw, now_.pitch});
    focus_ = {framing.reach / reach_a_distance, shot_blur * framing.closeness};
    eye_ = framing.subject + toward_eye(framing.yaw, framing.pitch) * focus_.distance;
    view_ = glm::lookAt(eye_, framing.subject, {0, 1, 0});

    // Shifting the lens, rather than turning the camera, keeps the board square to the screen.
    const glm::vec2 middle = area_.centre() - glm::vec2{0, fit.drop * (1 - framing.closeness)};
    const glm::vec2 shift = 2.0F * middle / window_ - 1.0F;
    const float nearest = near_plane * std::max(1.0F, focus_.distance / usual_distance);
    view_projection_ = glm::translate(glm::mat4{1}, {shift.x, -shift.y, 0}) *
                       glm::perspective(field_of_view, window_.x / window_.y, nearest,
                                        far_plane * std::max(1.0F, extent_.lamp.scale)) *
                       view_;
}

void Camera::steer(const ui::TablePointer& pointer) {
    goal_.yaw -= 0.3F * pointer.left_drag.x;
    goal_.pitch = std::clamp(goal_.pitch + 0.25F * pointer.left_drag.y, 22.0F, 89.0F);
    goal_.zoom = std::clamp(goal_.zoom * std::pow(1.15F, pointer.wheel), 0.7F, 3.0F);

    const float yaw = glm::radians(now_.yaw);
    const glm::vec2 drag = pointer.right_drag * extent_.reach.x / (320 * now_.zoom);
    goal_.pan -=
        glm::vec2{std::cos(yaw), -std::sin(yaw)} * drag.x + glm::vec2{std::sin(yaw), std::cos(yaw)} * drag.y;
    goal_.pan = glm::clamp(goal_.pan, -extent_.reach, extent_.reach);
    settled_ = settled_ && goal_ == now_;
}

void Camera::go_to(const Viewpoint& viewpoint) {
    goal_ = viewpoint;
    director_.set_filming(false);
    // The short way round, however many times the player has orbited.
    now_.yaw = goal_.yaw + std::remainder(now_.yaw - goal_.yaw, 360.0F);
    settled_ = settled_ && goal_ == now_;
}

glm::vec2 Camera::pixel_of(glm::vec3 point) const {
    const glm::vec4 clip = view_projection_ * glm::vec4{point, 1};
    // In a shot a point may be behind the eye, and must not come back into sight mirrored.
    return (glm::vec2{clip.x, -clip.y} / std::max(clip.w, near_plane / 2) + 1.0F) * window_ / 2.0F;
}

std::optional<glm::vec2> Camera::ground_at(glm::vec2 pixel, float height) const {
    const glm::vec3 ray = ray_through(pixel, window_, view_projection_, eye_);
    if (!(ray.y < -0.01F)) return std::nullopt;
    const glm::vec3 point = eye_ - ray * ((eye_.y - height) / ray.y);
    return glm::vec2{point.x, point.z};
}

glm::mat4 Camera::holding(float height, float share) const {
    const float distance = 0.4F * focus_.distance;
    const float size = share * 2 * distance * std::tan(field_of_view / 2) / height;
    const glm::mat4 axes = glm::inverse(view_);
    const glm::vec3 at = eye_ + distance * ray_through(area_.centre(), window_, view_projection_, eye_);
    return {axes[0] * size, axes[2] * size, -axes[1] * size, glm::vec4{at, 1}};
}

}  // namespace parlor::scene

#include "scene/camera.hpp"

#include <cmath>

#include "render/draw_list.hpp"
#include "scene/motion.hpp"

namespace parlor::scene {
namespace {

constexpr float field_of_view = glm::radians(28.0F);
constexpr float damping_per_second = 11;
constexpr float drift_per_second = 4.5F;
/// How much of the way from the middle to the action the camera goes.
constexpr float drift_share = 0.16F;
/// The board may drift into the gap beside the panels, which is this share of the window's height.
constexpr float gap_share = 0.01F;

glm::vec2 pixel_under(const glm::mat4& view_projection, glm::vec3 point, glm::vec2 window) {
    const glm::vec4 clip = view_projection * glm::vec4{point, 1};
    return (glm::vec2{clip.x, -clip.y} / clip.w + 1.0F) * window / 2.0F;
}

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
    aim();
    drift(seconds);
}

void Camera::aim() {
    const float focal_pixels = window_.y / 2 / std::tan(field_of_view / 2);
    const glm::vec2 room = glm::max(glm::vec2{area_.width, area_.height}, 16.0F);
    const Fit fit = fit_board(extent_.reach, now_.pitch, room, focal_pixels);
    const glm::vec3 focus = above(extent_.centre + now_.pan);
    eye_ = focus + toward_eye(now_.yaw, now_.pitch) * fit.distance / now_.zoom;
    view_ = glm::lookAt(eye_, focus, {0, 1, 0});

    // Sliding the picture, rather than turning the camera, keeps the board square to the screen.
    const glm::vec2 shift = 2.0F * (area_.centre() - glm::vec2{0, fit.drop}) / window_ - 1.0F;
    before_slide_ = glm::translate(glm::mat4{1}, {shift.x, -shift.y, 0}) *
                    glm::perspective(field_of_view, window_.x / window_.y, 2.0F, 200.0F) * view_;
}

glm::vec2 Camera::wanted_slide() const {
    if (steered_) return slide();
    if (!following_ || reduced_motion_ || !attended_) return {};
    const auto pixel = [&](glm::vec2 point) { return pixel_under(before_slide_, above(point), window_); };
    glm::vec2 low = pixel(extent_.centre);
    glm::vec2 high = low;
    for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        low = glm::min(low, pixel(extent_.centre + corner * extent_.reach));
        high = glm::max(high, pixel(extent_.centre + corner * extent_.reach));
    }
    const float gap = gap_share * window_.y;
    const glm::vec2 least = glm::min(glm::vec2{area_.x, area_.y} - gap - low, 0.0F);
    const glm::vec2 most = glm::max(glm::vec2{area_.right(), area_.bottom()} + gap - high, 0.0F);
    return glm::trunc(glm::clamp((pixel(extent_.centre) - pixel(*attended_)) * drift_share, least, most));
}

void Camera::drift(float seconds) {
    const auto farthest = static_cast<float>(render::farthest_slide(static_cast<int>(window_.y)));
    const glm::vec2 goal = glm::clamp(wanted_slide(), -farthest, farthest);
    // A critically damped spring, solved exactly, so that the frame rate does not matter.
    const float keep = std::exp(-drift_per_second * seconds);
    slide_ = goal + (slide_ - goal + (slide_lead_ - goal) * drift_per_second * seconds) * keep;
    slide_ = glm::clamp(slide_, -farthest, farthest);
    slide_lead_ = glm::mix(goal, slide_lead_, keep);
    if (steered_ || reduced_motion_ || glm::distance(slide_, goal) + glm::distance(slide_lead_, goal) < 0.5F)
        slide_ = slide_lead_ = goal;
    settled_ = settled_ && slide_ == goal;

    const glm::vec2 shift = 2.0F * glm::vec2(slide()) / window_;
    view_projection_ = glm::translate(glm::mat4{1}, {shift.x, -shift.y, 0}) * before_slide_;
}

glm::ivec2 Camera::slide() const {
    return glm::round(slide_);
}

void Camera::attend(std::optional<glm::vec2> point) {
    attended_ = point;
}

void Camera::set_following(bool on) {
    following_ = on;
}

void Camera::steer(const ui::TablePointer& pointer) {
    const Viewpoint before = goal_;
    goal_.yaw -= 0.3F * pointer.left_drag.x;
    goal_.pitch = std::clamp(goal_.pitch + 0.25F * pointer.left_drag.y, 22.0F, 89.0F);
    goal_.zoom = std::clamp(goal_.zoom * std::pow(1.15F, pointer.wheel), 0.7F, 3.0F);

    const float yaw = glm::radians(now_.yaw);
    const glm::vec2 drag = pointer.right_drag * extent_.reach.x / (320 * now_.zoom);
    goal_.pan -=
        glm::vec2{std::cos(yaw), -std::sin(yaw)} * drag.x + glm::vec2{std::sin(yaw), std::cos(yaw)} * drag.y;
    goal_.pan = glm::clamp(goal_.pan, -extent_.reach, extent_.reach);
    steered_ = steered_ || goal_ != before;
    settled_ = settled_ && goal_ == now_;
}

void Camera::go_to(const Viewpoint& viewpoint) {
    goal_ = viewpoint;
    attended_.reset();
    steered_ = false;
    // The short way round, however many times the player has orbited.
    now_.yaw = goal_.yaw + std::remainder(now_.yaw - goal_.yaw, 360.0F);
    settled_ = settled_ && goal_ == now_;
}

glm::vec2 Camera::pixel_of(glm::vec3 point) const {
    return pixel_under(view_projection_, point, window_);
}

std::optional<glm::vec2> Camera::ground_at(glm::vec2 pixel, float height) const {
    const glm::vec3 ray = ray_through(pixel, window_, view_projection_, eye_);
    if (!(ray.y < -0.01F)) return std::nullopt;
    const glm::vec3 point = eye_ - ray * ((eye_.y - height) / ray.y);
    return glm::vec2{point.x, point.z};
}

glm::mat4 Camera::holding(float height, float share) const {
    const float distance = 0.4F * glm::distance(eye_, above(extent_.centre + now_.pan));
    const float size = share * 2 * distance * std::tan(field_of_view / 2) / height;
    const glm::mat4 axes = glm::inverse(view_);
    const glm::vec3 at = eye_ + distance * ray_through(area_.centre(), window_, view_projection_, eye_);
    return {axes[0] * size, axes[2] * size, -axes[1] * size, glm::vec4{at, 1}};
}

}  // namespace parlor::scene

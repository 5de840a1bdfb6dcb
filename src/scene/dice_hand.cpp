#include "scene/dice_hand.hpp"

#include <array>
#include <cmath>

#include "scene/motion.hpp"

namespace parlor::scene {
namespace {

/// The pointer's velocity is measured over this long.
constexpr float trail_seconds = 0.09F;
/// The dice leave with this share of the pointer's speed, since a flick of the mouse crosses many trays.
constexpr float fling_share = 0.4F;
/// The hand may stray this far beyond where a throw can start.
constexpr float stray_reach = 4;
/// How fast each die closes on its place. The others lag, so a shake knocks them about.
constexpr std::array follow_rates{24.0F, 17.0F, 20.0F};
constexpr float least_shake_speed = 8;
constexpr float hardest_shake_speed = 60;
constexpr float tumble_a_length = 0.55F;
constexpr float fastest_tumble = 22;
constexpr float jostle_reach = 0.28F;

/// It follows the pointer exactly over the tray, and ever less beyond it.
glm::vec2 hand_under(glm::vec2 pointer) {
    const glm::vec2 inside = dice::clamped({.from = pointer}).from;
    return inside + stray_reach * glm::tanh((pointer - inside) / stray_reach);
}

}  // namespace

DiceHand::DiceHand(const dice::Poses& lying, glm::vec2 pointer)
    : poses_(lying), place_(hand_under(pointer)), trail_{{pointer, 0}} {}

std::optional<float> DiceHand::move(glm::vec2 pointer, float seconds) {
    trail_.push_back({pointer, trail_.back().time + seconds});
    while (trail_.size() > 2 && trail_.back().time - trail_[1].time >= trail_seconds) trail_.pop_front();
    place_ = hand_under(pointer);

    const glm::vec2 velocity = pointer_velocity();
    const float speed = glm::length(velocity);
    const float vigour = share_of(speed, 0, hardest_shake_speed / 2);
    const float tumble = std::min(tumble_a_length * speed, fastest_tumble) * seconds;
    jostle_ += 1.7F * tumble;
    for (std::size_t die = 0; die < poses_.size(); ++die) {
        const float side = die == 0 ? -1 : 1;
        const float phase = die == 2 ? jostle_ + 1 : jostle_;
        const glm::vec3 shaken{0, std::sin(phase), std::cos(1.3F * phase)};
        const glm::vec3 goal = dice::place_in_hand(place_, die) + side * jostle_reach * vigour * shaken;
        dice::Pose& pose = poses_[die];
        pose.position = glm::mix(goal, pose.position, std::exp(-follow_rates.at(die) * seconds));
        if (speed == 0) continue;
        const glm::vec3 axis = glm::normalize(glm::vec3{velocity.y, 0.6F * side * speed, -velocity.x});
        pose.rotation = glm::normalize(glm::angleAxis(tumble, axis) * pose.rotation);
    }

    // The dice rattle each time that the hand turns back.
    const float stroke_speed = glm::length(stroke_);
    const bool turned_back = glm::dot(velocity, stroke_) < 0;
    if (turned_back || speed > stroke_speed) stroke_ = velocity;
    if (!turned_back || stroke_speed < least_shake_speed) return std::nullopt;
    return share_of(stroke_speed, 0, hardest_shake_speed);
}

glm::vec2 DiceHand::pointer_velocity() const {
    const float seconds = std::max(trail_.back().time - trail_.front().time, trail_seconds);
    return (trail_.back().pointer - trail_.front().pointer) / seconds;
}

dice::Fling DiceHand::fling() const {
    const glm::vec3 middle = (poses_[0].position + poses_[1].position) / 2.0F;
    return dice::clamped({{middle.x, middle.z}, fling_share * pointer_velocity()});
}

}  // namespace parlor::scene

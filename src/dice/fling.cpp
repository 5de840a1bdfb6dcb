#include "dice/fling.hpp"

#include <glm/common.hpp>

#include <cmath>

#include "dice/throw.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::dice {

glm::vec3 place_in_hand(glm::vec2 hand, std::size_t die) {
    // The three are then as far from each other as the two are.
    constexpr float third_above = 1.56F;
    if (die == 2) return {hand.x, hand_height + third_above, hand.y};
    return {hand.x + (die == 0 ? -hand_spread : hand_spread), hand_height, hand.y};
}

bool is_finite(const Fling& fling) {
    return std::isfinite(fling.from.x) && std::isfinite(fling.from.y) && std::isfinite(fling.velocity.x) &&
           std::isfinite(fling.velocity.y);
}

Fling clamped(const Fling& fling) {
    PARLOR_ASSERT(is_finite(fling));
    // However it is turned, a die reaches less far than this from its centre.
    constexpr float die_reach = 0.9F;
    constexpr glm::vec2 farthest{tray_width / 2 - die_reach - hand_spread, tray_depth / 2 - die_reach};
    const double speed = std::hypot(double{fling.velocity.x}, double{fling.velocity.y});
    const glm::dvec2 velocity =
        glm::dvec2(fling.velocity) * (speed > fastest_fling ? fastest_fling / speed : 1);
    return {glm::clamp(fling.from, -farthest, farthest), velocity};
}

}  // namespace parlor::dice

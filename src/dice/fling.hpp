#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstddef>

namespace parlor::dice {

/// How a hand lets the dice go, across the tray and toward its near side. Lengths are in die edges.
struct Fling {
    glm::vec2 from{};      ///< The point between the dice, from the tray's middle.
    glm::vec2 velocity{};  ///< With none, the dice are only dropped: the weakest throw.

    bool operator==(const Fling&) const = default;
};

inline constexpr float fastest_fling = 24;
/// A hand holds the dice so high, and this far to either side of its middle.
inline constexpr float hand_height = 3;
inline constexpr float hand_spread = 0.9F;

/// Where a die is in a hand over this place. A third lies on top of the other two.
glm::vec3 place_in_hand(glm::vec2 hand, std::size_t die);

bool is_finite(const Fling& fling);
/// The nearest fling that starts over the tray's floor and is no faster than the fastest.
Fling clamped(const Fling& fling);

}  // namespace parlor::dice

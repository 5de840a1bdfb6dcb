// The speed die, which is the third die of a Roll.
#pragma once

#include <algorithm>
#include <cstdint>

#include "parlor/core/play.hpp"

namespace parlor::monopoly {

/// What the speed die shows. Each value is also its lowest physical face: 5 and 6 both show `bonus`.
enum class Speed : std::uint8_t { none, one, two, three, bus, bonus };

constexpr Speed speed_of(Roll roll) {
    return static_cast<Speed>(std::min<int>(roll.third, static_cast<int>(Speed::bonus)));
}

/// The same white dice with this on the speed die.
constexpr Roll with_speed(Roll roll, Speed speed) {
    return Roll::of(roll.first, roll.second, static_cast<int>(speed));
}

/// The sum of all the dice, in which a bus and a bonus count as 0.
constexpr int pips_of(Roll roll) {
    return roll.sum() + (roll.third <= static_cast<int>(Speed::three) ? roll.third : 0);
}

/// Three 1s, 2s or 3s.
constexpr bool is_triples(Roll roll) {
    return roll.third == roll.first && roll.doubles() && speed_of(roll) != Speed::none &&
           speed_of(roll) <= Speed::three;
}

/// Whether the roll earns another, or counts towards jail. Triples do not.
constexpr bool counts_as_doubles(Roll roll) {
    return roll.doubles() && !is_triples(roll);
}

}  // namespace parlor::monopoly

#pragma once

#include "review/story.hpp"

namespace parlor::review {

struct TurningPoint {
    Moment moment;  ///< What happened, and whose chance it moved.
    int point = 0;  ///< The first of the story's points that comes after it.
    int round = 1;
    float before = 0;
    float after = 0;

    bool operator==(const TurningPoint&) const = default;
};

inline constexpr std::size_t most_turning_points = 5;
/// A smaller change in a chance could be the playouts' noise.
inline constexpr float least_swing = 0.07F;

/// The largest and most lasting swings from one point to the next, in order. `chances` has an entry for each
/// point.
std::vector<TurningPoint> turning_points(const Story& story, std::span<const Chances> chances);

}  // namespace parlor::review

// Turns the position where a playout stops into chances of winning, by a logistic model.
#pragma once

#include "review/story.hpp"

namespace parlor::review {

/// The features of one player's position, or their weights, which `review-calibration fit` finds.
using Signs = std::array<float, 8>;

struct Appraisal {
    SeatSet playing;
    PerSeat<Signs> signs;

    /// A player's odds go with the exponential of the weighted sum of their signs.
    Chances chances(const Signs& weights) const;
};

inline Chances certain_win(Seat winner) {
    Chances chances;
    chances[winner] = 1;
    return chances;
}

}  // namespace parlor::review

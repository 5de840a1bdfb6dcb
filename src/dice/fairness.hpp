#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "dice/fling.hpp"

namespace parlor::dice {

struct Tally {
    /// By first face, then second.
    using Pairs = std::array<std::array<int, 6>, 6>;

    int dice = 2;
    Pairs pairs{};
    std::array<Pairs, 6> triples{};  ///< Of three dice: the pairs that came with each face of the third.
    int throws = 0;
    int rethrows = 0;
    double median_seconds = 0;

    int outcomes() const { return dice == 2 ? 36 : 216; }
    /// Pearson's statistic against equally likely outcomes.
    double chi_square() const;
    /// Fair dice exceed this once in a thousand trials.
    double chi_square_limit() const { return dice == 2 ? 66.619 : 284.815; }
};

/// Throws `count` dice as a game with this seed would, each time with the same `fling` if there is one.
/// `throws` must be positive.
Tally tally_throws(std::uint64_t seed, int throws, int count,
                   const std::optional<Fling>& fling = std::nullopt);

}  // namespace parlor::dice

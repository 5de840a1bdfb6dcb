#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "dice/fling.hpp"

namespace parlor::dice {

/// Fair dice exceed this once in a thousand trials: chi-square, 35 degrees of freedom.
inline constexpr double chi_square_limit = 66.619;

struct Tally {
    std::array<std::array<int, 6>, 6> pairs{};  ///< By first face, then second.
    int throws = 0;
    int rethrows = 0;
    double median_seconds = 0;

    /// Pearson's statistic against 36 equally likely pairs.
    double chi_square() const;
};

/// Throws the dice as a game with this seed would, each time with the same `fling` if there is one.
/// `throws` must be positive.
Tally tally_throws(std::uint64_t seed, int throws, const std::optional<Fling>& fling = std::nullopt);

}  // namespace parlor::dice

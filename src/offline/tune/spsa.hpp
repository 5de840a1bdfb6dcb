// Climbing a noisy score by simultaneous perturbation (Spall, 1992): every weight is nudged at once, one way
// and then the opposite way, and all of them move toward the side that scored better.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace parlor::tune {

/// Whether a weight is tuned unless others are named, or only when it is named itself.
enum class Tuned : std::uint8_t { by_default, on_request };

/// A weight whose range is a single value stays as it is.
struct Weight {
    std::string_view name;
    float value = 0;
    float lowest = 0;
    float highest = 0;
    Tuned tuned = Tuned::by_default;
};

/// One value for each weight, in the same order.
using Values = std::vector<float>;
Values values_of(std::span<const Weight> weights);

struct Schedule {
    int steps = 200;
    float nudge = 0.15F;  ///< The size of a perturbation, as a part of each weight's range.
    float rate = 0.2F;    ///< The first steps' move, in ranges, for a difference in score of 1.
    std::uint64_t seed = 0;
};

/// Both sides of a step are scored with the same `step`, so that they can meet the same luck.
using Score = std::function<double(const Values& values, int step)>;

/// The mean of the values over the last half of the steps, which is steadier than where they end.
Values climb(std::span<const Weight> weights, const Schedule& schedule, const Score& score);

}  // namespace parlor::tune

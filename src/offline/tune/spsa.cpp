#include "offline/tune/spsa.hpp"

#include <algorithm>

#include "parlor/core/random.hpp"

namespace parlor::tune {
namespace {

/// Moves each of `values` in its own direction, by this part of its range.
Values moved(std::span<const Weight> weights, Values values, const Values& ways, float part) {
    for (std::size_t at = 0; at < weights.size(); ++at) {
        const Weight& weight = weights[at];
        values[at] = std::clamp(values[at] + ways[at] * part * (weight.highest - weight.lowest),
                                weight.lowest, weight.highest);
    }
    return values;
}

}  // namespace

Values values_of(std::span<const Weight> weights) {
    Values values;
    for (const Weight& weight : weights) values.push_back(weight.value);
    return values;
}

Values climb(std::span<const Weight> weights, const Schedule& schedule, const Score& score) {
    Random random(schedule.seed);
    Values values = values_of(weights);
    Values mean = values;
    Values ways(weights.size());
    for (int step = 0; step < schedule.steps; ++step) {
        for (float& way : ways) way = random.below(2) == 0 ? -1 : 1;
        const double ahead = score(moved(weights, values, ways, schedule.nudge), step);
        const double behind = score(moved(weights, values, ways, -schedule.nudge), step);
        const float rate = schedule.rate * schedule.steps / (schedule.steps + 2.F * step);
        values = moved(weights, values, ways, rate * static_cast<float>(ahead - behind));

        const int averaged = std::max(1, step + 1 - schedule.steps / 2);
        for (std::size_t at = 0; at < mean.size(); ++at) mean[at] += (values[at] - mean[at]) / averaged;
    }
    return mean;
}

}  // namespace parlor::tune

#include "dice/fairness.hpp"

#include <algorithm>

#include "dice/throw.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::dice {

double Tally::chi_square() const {
    const double expected = throws / 36.0;
    double sum = 0;
    for (const auto& row : pairs) {
        for (const int count : row) sum += (count - expected) * (count - expected) / expected;
    }
    return sum;
}

Tally tally_throws(std::uint64_t seed, int throws, const std::optional<Fling>& fling) {
    PARLOR_ASSERT(throws > 0);
    Tally tally{.throws = throws};
    std::vector<float> durations;
    for (int count = 0; count < throws; ++count) {
        const Throw result = throw_dice(Random(seed, Stream::dice, count), fling);
        ++tally.pairs.at(result.roll.first - 1).at(result.roll.second - 1);
        tally.rethrows += result.rethrows;
        durations.push_back(result.seconds());
    }
    const auto middle = durations.begin() + throws / 2;
    std::ranges::nth_element(durations, middle);
    tally.median_seconds = *middle;
    return tally;
}

}  // namespace parlor::dice

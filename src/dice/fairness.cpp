#include "dice/fairness.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "dice/throw.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::dice {

double Tally::chi_square() const {
    const double expected = static_cast<double>(throws) / outcomes();
    double sum = 0;
    for (const Pairs& table : dice == 2 ? std::span(&pairs, 1) : std::span<const Pairs>(triples)) {
        for (const auto& row : table) {
            for (const int count : row) sum += (count - expected) * (count - expected) / expected;
        }
    }
    return sum;
}

Tally tally_throws(std::uint64_t seed, int throws, int count, const std::optional<Fling>& fling) {
    PARLOR_ASSERT(throws > 0);
    Tally tally{.dice = count, .throws = throws};
    std::vector<float> durations;
    for (int at = 0; at < throws; ++at) {
        const Throw result = throw_dice(Random(seed, Stream::dice, at), count, fling);
        const Roll roll = result.roll;
        ++tally.pairs.at(roll.first - 1).at(roll.second - 1);
        if (roll.third != 0) ++tally.triples.at(roll.third - 1).at(roll.first - 1).at(roll.second - 1);
        tally.rethrows += result.rethrows;
        durations.push_back(result.seconds());
    }
    const auto middle = durations.begin() + throws / 2;
    std::ranges::nth_element(durations, middle);
    tally.median_seconds = *middle;
    return tally;
}

}  // namespace parlor::dice

#include "review/dice.hpp"

#include <algorithm>
#include <cmath>

#include "parlor/core/assert.hpp"
#include "parlor/core/random.hpp"

namespace parlor::review {
namespace {

constexpr std::size_t fair_games = 4000;
/// Beyond this many throws, the spread of `test_statistic` no longer changes.
constexpr int most_simulated_throws = 400;
constexpr int fewest_throws = 20;
constexpr double uneven_p_value = 0.05;
constexpr double unusual_p_value = 0.01;

/// Pearson's statistic for the sums, plus those for the faces and the doubles, where a loaded die shows most.
double test_statistic(const DiceCount& count) {
    const auto term = [](int seen, double expected) {
        return (seen - expected) * (seen - expected) / expected;
    };
    double total = term(count.doubles, count.expected_doubles()) * 6 / 5;
    for (int sum = 2; sum <= 12; ++sum) total += term(count.sums.at(sum), count.expected_sum(sum));
    for (int face = 1; face <= 6; ++face) total += term(count.faces.at(face), count.expected_face());
    return total;
}

Message how_often(double p_value, int throws) {
    if (p_value < 0.001) {
        return msg_n("Fair dice stray at least this far in fewer than 1 in 1,000 games of {count} throw.",
                     "Fair dice stray at least this far in fewer than 1 in 1,000 games of {count} throws.",
                     throws);
    }
    if (p_value < 0.1) {
        return msg_n("Fair dice stray at least this far in about 1 in {games} games of {count} throw.",
                     "Fair dice stray at least this far in about 1 in {games} games of {count} throws.",
                     throws, {{"games", std::lround(1 / p_value)}});
    }
    return msg_n("Fair dice stray at least this far in {percent}% of games of {count} throw.",
                 "Fair dice stray at least this far in {percent}% of games of {count} throws.", throws,
                 {{"percent", std::min(std::lround(100 * p_value), 99L)}});
}

}  // namespace

void DiceCount::add(Roll roll) {
    PARLOR_ASSERT(roll.valid());
    ++throws;
    ++sums[roll.sum()];
    ++faces[roll.first];
    ++faces[roll.second];
    doubles += roll.doubles() ? 1 : 0;
    has_third = has_third || roll.count() == 3;
}

double DiceCount::expected_sum(int sum) const {
    return throws * (6 - std::abs(sum - 7)) / 36.0;
}

DiceJudge::DiceJudge(int throws) {
    const int simulated = std::min(throws, most_simulated_throws);
    Random random(0, Stream::dice, simulated);
    while (simulated > 0 && fair_statistics_.size() < fair_games) {
        DiceCount fair;
        while (fair.throws < simulated) {
            const int pair = random.below(36);
            fair.add(Roll::of(pair / 6 + 1, pair % 6 + 1));
        }
        fair_statistics_.push_back(test_statistic(fair));
    }
}

double DiceJudge::p_value_of(const DiceCount& count) const {
    if (count.throws == 0) return 1;
    // Equal counts must tie, whatever the rounding.
    const double threshold = test_statistic(count) - 1e-9;
    const auto as_far =
        std::ranges::count_if(fair_statistics_, [&](double fair) { return fair >= threshold; });
    return static_cast<double>(as_far + 1) / (fair_games + 1);
}

DiceVerdict DiceJudge::verdict(const DiceCount& count) const {
    using Kind = DiceVerdict::Kind;
    if (count.dealt) {
        return {Kind::dealt, 1, msg("These rolls were dealt, not thrown"),
                msg("Each deck of 36 holds every pair once, so the counts are even by design and there is "
                    "nothing to test. Only their order was luck.")};
    }
    const double p_value = p_value_of(count);
    if (count.throws < fewest_throws && p_value > unusual_p_value) {
        return {Kind::too_few, p_value, msg("Too few throws to tell"),
                msg_n("After {count} throw, fair and loaded dice still look alike.",
                      "After {count} throws, fair and loaded dice still look alike.", count.throws)};
    }
    const Message odds = how_often(p_value, count.throws);
    if (p_value > uneven_p_value) return {Kind::ordinary, p_value, msg("Nothing unusual"), odds};
    if (p_value > unusual_p_value) {
        return {Kind::uneven, p_value, msg("Uneven, but it happens"),
                sentences({odds, msg("That is no proof of anything.")})};
    }
    return {Kind::unusual, p_value, msg("These throws are unusual"),
            sentences({odds, msg("Suspect the dice only if other games lean the same way.")})};
}

}  // namespace parlor::review

#include "review/dice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "parlor/core/random.hpp"

namespace parlor::review {
namespace {

constexpr std::size_t fair_games = 4000;
/// Beyond this many throws, the spread of `straying` no longer changes.
constexpr int most_simulated_throws = 400;
constexpr int fewest_throws = 20;
constexpr double uneven_rarity = 0.05;
constexpr double unusual_rarity = 0.01;

/// Pearson's statistic for the sums, plus those for the faces and the doubles, where a loaded die shows most.
double straying(const DiceCount& count) {
    const auto term = [](int seen, double expected) {
        return (seen - expected) * (seen - expected) / expected;
    };
    double total = term(count.doubles, count.expected_doubles()) * 6 / 5;
    for (int sum = 2; sum <= 12; ++sum) total += term(count.sums.at(sum), count.expected_sum(sum));
    for (int face = 1; face <= 6; ++face) total += term(count.faces.at(face), count.expected_face());
    return total;
}

std::string how_often(double rarity) {
    if (rarity < 0.001) return "in fewer than 1 in 1,000";
    if (rarity < 0.1) return fmt::format("in about 1 in {}", grouped(std::lround(1 / rarity)));
    return fmt::format("in {}% of", std::min(std::lround(100 * rarity), 99L));
}

}  // namespace

void DiceCount::add(Roll roll) {
    ++throws;
    ++sums[roll.sum()];
    ++faces[roll.first];
    ++faces[roll.second];
    doubles += roll.doubles() ? 1 : 0;
}

double DiceCount::expected_sum(int sum) const {
    return throws * (6 - std::abs(sum - 7)) / 36.0;
}

DiceJudge::DiceJudge(int throws) {
    const int simulated = std::min(throws, most_simulated_throws);
    Random random(0, Stream::dice, simulated);
    while (simulated > 0 && fair_strayings_.size() < fair_games) {
        DiceCount fair;
        while (fair.throws < simulated) {
            const int pair = random.below(36);
            fair.add(Roll::of(pair / 6 + 1, pair % 6 + 1));
        }
        fair_strayings_.push_back(straying(fair));
    }
}

double DiceJudge::rarity_of(const DiceCount& count) const {
    if (count.throws == 0) return 1;
    // Equal counts must tie, whatever the rounding.
    const double bar = straying(count) - 1e-9;
    const auto as_far = std::ranges::count_if(fair_strayings_, [&](double fair) { return fair >= bar; });
    return static_cast<double>(as_far + 1) / (fair_games + 1);
}

DiceVerdict DiceJudge::verdict(const DiceCount& count) const {
    using Kind = DiceVerdict::Kind;
    if (count.dealt) {
        return {Kind::dealt, 1, "These rolls were dealt, not thrown",
                "Each deck of 36 holds every pair once, so the counts are even by design and there is "
                "nothing to test. Only their order was luck."};
    }
    const double rarity = rarity_of(count);
    if (count.throws < fewest_throws && rarity > unusual_rarity) {
        return {
            Kind::too_few, rarity, "Too few throws to tell",
            fmt::format("After {}, fair and loaded dice still look alike.", counted(count.throws, "throw"))};
    }
    const std::string odds = fmt::format("Fair dice stray at least this far {} games of {}.",
                                         how_often(rarity), counted(count.throws, "throw"));
    if (rarity > uneven_rarity) return {Kind::ordinary, rarity, "Nothing unusual", odds};
    if (rarity > unusual_rarity)
        return {Kind::uneven, rarity, "Uneven, but it happens", odds + " That is no proof of anything."};
    return {Kind::unusual, rarity, "These throws are unusual",
            odds + " Suspect the dice only if other games lean the same way."};
}

}  // namespace parlor::review

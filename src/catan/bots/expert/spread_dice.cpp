#include "catan/bots/expert/spread_dice.hpp"

#include <algorithm>

namespace parlor::catan::bots {
namespace {

/// The fractions of the square roots of the first primes, in 32 bits. Multiples of each fill a circle evenly,
/// and out of step with the others.
constexpr std::array<std::uint32_t, 8> strides{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                               0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

constexpr auto rolls_by_sum = [] {
    std::array<int, 36> ids{};
    for (int id = 0; id < 36; ++id) ids[id] = id;
    std::ranges::sort(ids, {}, [](int id) { return roll_with_id(id).sum() * 36 + id; });
    return ids;
}();

}  // namespace

std::array<float, 13> odds_of_sums(const PublicState& state) {
    const RollSet possible = RollSet::all() - state.rolls_used;
    const float each = 1.F / possible.size();
    std::array<float, 13> odds{};
    for (const int id : possible) odds[roll_with_id(id).sum()] += each;
    return odds;
}

Roll SpreadDice::next(const PublicState& state) {
    const std::uint32_t place =
        static_cast<std::uint32_t>(shifts_.next()) + number_ * strides[rolled_++ % strides.size()];
    auto rank = static_cast<int>(std::uint64_t{place} * (36 - state.rolls_used.size()) >> 32U);
    return roll_with_id(*std::ranges::find_if(
        rolls_by_sum, [&](int id) { return !state.rolls_used.contains(id) && rank-- == 0; }));
}

}  // namespace parlor::catan::bots

// Packs a pile of resources into one word, with a byte (a lane) for each count, to compare all five at once.
#pragma once

#include <cstdint>

#include "catan/rules/names.hpp"
#include "parlor/catan/cards.hpp"

namespace parlor::catan::lanes {

static_assert(most_cards < 0x80, "a lane's top bit must be free");

/// The first four counts stay where they lie in memory, and the fifth takes the last gap.
constexpr std::uint64_t of(const Cards& cards) {
    const auto count = [&](int kind) -> std::uint64_t {
        return static_cast<std::uint16_t>(cards.counts[kind]);
    };
    return (count(0) | count(1) << 16U | count(2) << 32U | count(3) << 48U) + (count(4) << 56U);
}

constexpr Resource kind_at(int bit) {
    return static_cast<Resource>((bit + 8) / 16);
}

inline constexpr std::uint64_t ones = of({{1, 1, 1, 1, 1}});
inline constexpr std::uint64_t tops = ones << 7U;

constexpr std::uint64_t top_of(Resource kind) {
    return std::uint64_t{0x80} << (kind == Resource::ore ? 56 : 16 * static_cast<int>(kind));
}

/// The top bit of each lane in which `held` has at least as many as `wanted`.
constexpr std::uint64_t at_least(std::uint64_t held, std::uint64_t wanted) {
    return ((held | tops) - wanted) & tops;
}

}  // namespace parlor::catan::lanes

// One player's position as numbers, for the network to size up.
#pragma once

#include "catan/bots/prospects.hpp"

namespace parlor::catan::bots {

inline constexpr int feature_count = 152;

/// Most are 0 at any moment, so only the others are listed. Their values are seldom far beyond 1.
struct Features {
    std::array<float, feature_count> values;
    std::array<std::uint8_t, feature_count> numbers;
    int size = 0;
};

/// As if the turn that is under way ended now. A change here calls for a newly trained network.
Features features_of(const Rules& rules, const Atlas& atlas, const State& state, Seat seat,
                     const Prospects& prospects);

}  // namespace parlor::catan::bots

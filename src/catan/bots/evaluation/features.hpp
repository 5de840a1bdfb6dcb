// The network's inputs: one player's position as numbers.
#pragma once

#include "catan/bots/evaluation/prospects.hpp"

namespace parlor::catan::bots {

inline constexpr int feature_count = 153;

/// A sparse vector that lists only the features that are not 0. Values are seldom much larger than 1.
struct Features {
    std::array<float, feature_count> values;
    std::array<std::uint8_t, feature_count> numbers;
    int size = 0;
};

/// Encodes the seat's position as if the current turn ended now. After any change here, the network must be
/// trained again. docs/bots-catan.md says how each input keeps its meaning at every table.
Features features_of(const Rules& rules, const BoardCache& cache, const State& state, Seat seat,
                     const Prospects& prospects);

}  // namespace parlor::catan::bots

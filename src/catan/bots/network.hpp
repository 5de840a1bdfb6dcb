// What Hard knows beyond the rules of thumb: a small neural network, which parlor-learn-catan trains by
// self-play.
#pragma once

#include "catan/bots/features.hpp"

namespace parlor::catan::bots {

template <int Width>
using Row = std::array<float, Width>;

template <int Width>
void add_scaled(Row<Width>& sums, const Row<Width>& row, float scale) {
#pragma GCC unroll 48
    for (int at = 0; at < Width; ++at) sums[at] += scale * row[at];
}

/// Two hidden layers of rectified units. Each layer has a row for each of its inputs, and last its biases.
struct Network {
    static constexpr int first_width = 32;
    static constexpr int second_width = 16;

    /// What the hidden units put out.
    struct Activity {
        Row<first_width> first;
        Row<second_width> second;
    };

    alignas(64) std::array<Row<first_width>, feature_count + 1> first{};
    std::array<Row<second_width>, first_width + 1> second{};
    Row<second_width> last{};

    /// What to add to the strength that the rules of thumb give a player.
    float strength(const Features& features) const;
    float strength(const Features& features, Activity& activity) const;
};

}  // namespace parlor::catan::bots

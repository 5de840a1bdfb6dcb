// The small neural network that corrects Hard's heuristic. parlor-learn-catan trains it by self-play.
#pragma once

#include "catan/bots/evaluation/features.hpp"

namespace parlor::catan::bots {

template <int Width>
using Row = std::array<float, Width>;

template <int Width>
void add_scaled(Row<Width>& sums, const Row<Width>& row, float scale) {
#pragma GCC unroll 48
    for (int at = 0; at < Width; ++at) sums[at] += scale * row[at];
}

/// The network has two hidden ReLU layers. Each layer has a row for each input, and then a row of biases.
struct Network {
    static constexpr int first_width = 32;
    static constexpr int second_width = 16;

    /// The outputs of the hidden layers, which training needs.
    struct Activations {
        Row<first_width> first;
        Row<second_width> second;
    };

    alignas(64) std::array<Row<first_width>, feature_count + 1> first{};
    std::array<Row<second_width>, first_width + 1> second{};
    Row<second_width> last{};

    /// Returns the correction to add to a player's heuristic strength.
    float strength(const Features& features) const;
    float strength(const Features& features, Activations& activations) const;
};

}  // namespace parlor::catan::bots

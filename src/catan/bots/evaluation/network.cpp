#include "catan/bots/evaluation/network.hpp"

#include <algorithm>

namespace parlor::catan::bots {

float Network::strength(const Features& features) const {
    Activations activations;
    return strength(features, activations);
}

float Network::strength(const Features& features, Activations& activations) const {
    Row<first_width> sums = first.back();
    for (int at = 0; at < features.size; ++at)
        add_scaled<first_width>(sums, first[features.numbers[at]], features.values[at]);
    for (int unit = 0; unit < first_width; ++unit) activations.first[unit] = std::max(sums[unit], 0.F);

    Row<second_width> next = second.back();
    for (int unit = 0; unit < first_width; ++unit)
        add_scaled<second_width>(next, second[unit], activations.first[unit]);
    for (int unit = 0; unit < second_width; ++unit) activations.second[unit] = std::max(next[unit], 0.F);

    float strength = 0;
    for (int unit = 0; unit < second_width; ++unit) strength += last[unit] * activations.second[unit];
    return strength;
}

}  // namespace parlor::catan::bots

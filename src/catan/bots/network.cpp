#include "catan/bots/network.hpp"

#include <algorithm>

namespace parlor::catan::bots {

float Network::strength(const Features& features) const {
    Activity activity;
    return strength(features, activity);
}

float Network::strength(const Features& features, Activity& activity) const {
    Row<first_width> sums = first.back();
    for (int at = 0; at < features.size; ++at)
        add_scaled<first_width>(sums, first[features.numbers[at]], features.values[at]);
    for (int unit = 0; unit < first_width; ++unit) activity.first[unit] = std::max(sums[unit], 0.F);

    Row<second_width> next = second.back();
    for (int unit = 0; unit < first_width; ++unit)
        add_scaled<second_width>(next, second[unit], activity.first[unit]);
    for (int unit = 0; unit < second_width; ++unit) activity.second[unit] = std::max(next[unit], 0.F);

    float strength = 0;
    for (int unit = 0; unit < second_width; ++unit) strength += last[unit] * activity.second[unit];
    return strength;
}

}  // namespace parlor::catan::bots

// The balanced shuffle, which swaps the bag's pieces about until:
//   - no equal numbers touch, and no deserts;
//   - no three hexes of one terrain are joined;
//   - no corner has more than 11 pips;
//   - each resource is within one and a half pips of what its hexes would have at the island's average.
// What is wholly painted is left out of each rule. Where the map or its bag allows no such island, the search
// gives the nearest that it found.
#pragma once

#include "catan/rules/maps/survey.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

inline constexpr int most_balanced_pips = 11;

/// `tiles` come from `shuffled_tiles`, and their 6s and 8s always stay apart.
Tiles balanced_tiles(const Survey& survey, const Tiles& tiles, Random& random);

}  // namespace parlor::catan

// Shuffling what a map leaves open. A seed must keep its classic island, so the order in which these draw
// from `random` cannot change.
#pragma once

#include "catan/rules/maps/survey.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

/// `harbors` are the map's, in its order.
Harbors shuffled_harbors(const Map& map, Harbors harbors, Random& random);

/// The same pieces, with no 6 or 8 from the bag beside another 6 or 8. The map must have no fault.
Tiles shuffled_tiles(const Survey& survey, Tiles tiles, Random& random);

}  // namespace parlor::catan

// The pieces for a map that lists none. With what is painted, they come as near as they can to the
// proportions of the box, and for the classic and the large island they are exactly the box's.
#pragma once

#include "catan/rules/maps/map.hpp"

namespace parlor::catan {

std::vector<Terrain> usual_terrains(const Map& map);
/// No more than `most_reds` of them are 6s or 8s.
std::vector<int> usual_numbers(const Map& map, int count, int most_reds);
std::vector<Trade> usual_trades(const Map& map);

}  // namespace parlor::catan

#pragma once

#include "parlor/catan/grid.hpp"

namespace parlor::catan::testing {

/// The longest road, found by growing every path from both ends of every road, with no short cuts.
int brute_force_length(const Grid& grid, EdgeSet roads, CornerSet blocked);

}  // namespace parlor::catan::testing

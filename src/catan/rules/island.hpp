#pragma once

#include "parlor/catan/island.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

/// The same tiles, numbers and harbors in new places, with no 6 or 8 beside another. Harbors keep to the
/// same edges.
Island shuffled(const Island& island, Random random);

}  // namespace parlor::catan

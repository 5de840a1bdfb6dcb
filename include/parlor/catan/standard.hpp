#pragma once

#include "parlor/catan/island.hpp"
#include "parlor/core/random.hpp"
#include "parlor/core/seat.hpp"

namespace parlor::catan {

/// An island that `random` lays for that many seats, with the options of the `standard` preset.
/// Throws an Error if its files cannot be read: see parlor/core/resources.hpp.
Rules standard_rules(Random random, int seats = usual_seats);

}  // namespace parlor::catan

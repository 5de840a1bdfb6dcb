#pragma once

#include "parlor/catan/island.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

/// An island that `random` lays, with the options of the `standard` preset.
/// Throws an Error if its files cannot be read: see parlor/core/resources.hpp.
Rules standard_rules(Random random);

}  // namespace parlor::catan

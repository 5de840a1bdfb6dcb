#pragma once

#include "parlor/catan/state.hpp"

namespace parlor::catan {

/// Whether the deck is empty, and nobody has a city to build or the pieces to reach and settle a corner. From
/// then on only an award can change a score, so a game to many points may never be won.
bool has_nothing_left_to_buy(const Rules& rules, const PublicState& state);

}  // namespace parlor::catan

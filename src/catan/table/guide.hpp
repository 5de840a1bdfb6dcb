#pragma once

#include "catan/table/cast.hpp"
#include "text/guide.hpp"

namespace parlor::catan {

std::vector<Chapter> how_to_play(const Cast& cast);

/// For the seat that must decide, the most pressing first.
std::vector<Tip> tips_for(const Cast& cast, const PublicState& state, Seat seat);

}  // namespace parlor::catan

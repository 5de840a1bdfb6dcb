#pragma once

#include "catan/table/cast.hpp"

namespace parlor::catan {

/// What changed for a seat, as phrases that follow its name: "built 2 roads", "shows 6 points".
std::vector<std::string> changes_of(const Cast& cast, const PublicState& before, const PublicState& now,
                                    Seat seat);

}  // namespace parlor::catan

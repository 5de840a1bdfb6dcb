#pragma once

#include "monopoly/table/cast.hpp"

namespace parlor::monopoly {

/// What changed for a seat, as phrases that follow its name: "got Tea Dock", "is $120 down".
std::vector<std::string> changes_of(const Cast& cast, const State& before, const State& now, Seat seat);

}  // namespace parlor::monopoly

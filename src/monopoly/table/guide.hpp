#pragma once

#include "monopoly/table/cast.hpp"
#include "scene/guide.hpp"

namespace parlor::monopoly {

std::vector<scene::Chapter> how_to_play(const Cast& cast);

/// For the seat that must decide, the most pressing first.
std::vector<scene::Tip> tips_for(const Cast& cast, const State& state);

}  // namespace parlor::monopoly

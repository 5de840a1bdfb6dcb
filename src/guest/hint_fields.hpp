// The parts of a host's "hint" message.
#pragma once

#include <optional>
#include <vector>

#include "core/json.hpp"

namespace parlor::guest {

/// There are none if the host has no hint to give. An older host gives one move, with no chance.
std::vector<Field> hinted_moves(const Field& hint);
std::optional<float> hinted_chance(const Field& move);

}  // namespace parlor::guest

#pragma once

#include <vector>

#include "match/session.hpp"

namespace parlor::catan {

/// The steps of the move that begins at step `from`, or none while it is not complete. A Scarecrow or two
/// free roads go on until they are placed. An offer counts only as it is confirmed.
std::vector<int> steps_of_move(const Session& session, int from);

}  // namespace parlor::catan

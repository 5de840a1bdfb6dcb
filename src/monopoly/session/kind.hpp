#pragma once

#include "match/session.hpp"

namespace parlor::monopoly {

/// Reads data/monopoly on the first call.
const GameKind& game_kind();

}  // namespace parlor::monopoly

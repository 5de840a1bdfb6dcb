#pragma once

#include "match/session.hpp"

namespace parlor {

/// Two to six seats, and one of the game's presets: as it stands for a quarter of the seeds, and otherwise
/// with any mix of options that the game accepts.
Setup any_setup(const GameKind& kind, std::uint64_t seed);

}  // namespace parlor

// The commands of review-calibration that measure the coach. docs/coach.md gives their results.
// Each game has the next seed, so a run can be cut into parts.
#pragma once

#include "offline/calibration/subject.hpp"

namespace parlor::review {

/// Plants each kind of blunder in that many games, and prints each that is not among its seat's worst three.
void try_blunders(const Subject& subject, std::string_view seats, std::uint64_t seed, int games);

/// Prints each level's accuracy, what the better moves gain when bots play on from them, and the coach's
/// time. The seats go round.
void try_levels(const Subject& subject, std::string_view seats, std::uint64_t seed, int games);

}  // namespace parlor::review

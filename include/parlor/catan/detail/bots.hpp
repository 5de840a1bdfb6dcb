// Faster ways to run the bots, for Game to hand to Match. They may change in any version.
#pragma once

#include "parlor/catan/bots.hpp"
#include "parlor/core/detail/sprint.hpp"
#include "parlor/core/progress.hpp"

namespace parlor::catan {

/// Plays as `random` in every seat: the same game as `decide` and `apply` make.
void sprint(const Rules& rules, State& state, Progress& progress, PerSeat<Memory>& memories,
            const Sprint& limits);

}  // namespace parlor::catan

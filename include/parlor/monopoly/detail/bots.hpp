// Faster ways to run the bots, for Game to hand to Match. They may change in any version.
#pragma once

#include "parlor/core/detail/sprint.hpp"
#include "parlor/core/progress.hpp"
#include "parlor/monopoly/bots.hpp"

namespace parlor::monopoly {

/// `remember` for each of these seats.
void remember_all(PerSeat<Memory>& memories, SeatSet seats, const Event& event, const State& after);

/// `decide` without a copy of the state.
Decision<Action> decide_in(const Rules& rules, const State& state, const Memory& memory, const Brief& brief);

/// Plays as `baseline` in every seat: the same game as `decide` and `apply` make.
void sprint(const Rules& rules, State& state, Progress& progress, PerSeat<Memory>& memories,
            const Sprint& limits);

}  // namespace parlor::monopoly

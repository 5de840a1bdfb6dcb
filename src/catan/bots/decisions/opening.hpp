// Chooses a bot's first two settlements and their roads.
#pragma once

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

/// Returns the `count` open corners with the highest SiteValue for the current player.
std::vector<Corner> likely_sites(const BoardCache& cache, const State& state, int count);
/// Returns the road that points at the richest open corner two roads away.
Edge likely_road(const BoardCache& cache, const State& state);

Move place_settlement(Situation& situation);
Move place_road(Situation& situation);

}  // namespace parlor::catan::bots

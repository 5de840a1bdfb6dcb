// How a hint, or the coach, shows a move.
#pragma once

#include "catan/table/panels/state.hpp"
#include "catan/table/scene/land.hpp"
#include "catan/table/sea/chart.hpp"
#include "scene/advice/place.hpp"

namespace parlor::catan {

scene::MovePlace place_of(const IslandLand& land, Seat mover, const Action& action);
/// The numbers, the buildings and the ships.
std::vector<scene::Landmark> landmarks_of(const IslandLand& land, const Chart& chart,
                                          const PublicState& shown);

/// Whether the move has cards that the panels can be filled in with.
bool can_set_up(const Action& action);
/// Fills the panels in, and leaves the last word to the mover.
void set_up(PanelState& panels, const PublicState& state, Seat mover, const Action& action);

}  // namespace parlor::catan

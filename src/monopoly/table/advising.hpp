// How a hint, or the coach, shows a move.
#pragma once

#include "monopoly/table/panels/context.hpp"
#include "scene/advice/place.hpp"

namespace parlor::monopoly {

/// The square that a move of the token leads to, or no_square for any other action.
Square destination_of(const TableView& state, const Action& action);
/// Without `controls` on the screen, as in a replay, the answer to a sale or an offer marks its deed.
scene::MovePlace place_of(const TableView& state, const Action& action, bool controls);
std::vector<scene::Landmark> square_landmarks();

/// Whether the move has terms that the panels can be filled in with.
bool can_set_up(const Action& action);
/// Fills the panels in, and leaves the last word to the mover.
void set_up(PanelState& panels, const TableView& state, const Action& action);

}  // namespace parlor::monopoly

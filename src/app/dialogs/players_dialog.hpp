#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// Edits who plays each seat, and the table's switches, during a game. Returns whether it stays open.
bool run_players_dialog(Context& context, scene::TableControls& table);

}  // namespace parlor::app

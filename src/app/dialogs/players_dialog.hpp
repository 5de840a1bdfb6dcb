#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// Edits who plays each seat, and the table's switches, during a game. Returns whether it stays open.
bool run_players_dialog(Context& context, scene::TableControls& table);

/// The switches of the person at a seat, side by side.
void run_own_switches(ui::Kit& kit, ui::Rect row, scene::TableControls& table, Seat seat);
void run_table_switch(ui::Kit& kit, ui::Rect row, scene::TableControls& table, const Switch& which);

}  // namespace parlor::app

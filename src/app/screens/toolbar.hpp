// The layout and the controls that a game in play and a replay share.
#pragma once

#include "app/screen.hpp"
#include "app/screens/side_column.hpp"

namespace parlor::app {

inline constexpr float tool_gap = 2;
inline constexpr float toolbar_margin = 4;

/// The columns of a game in play. The toolbar lies above the right one.
scene::HudAreas play_areas(ui::Rect screen);
ui::Rect toolbar_area(ui::Rect screen);
/// Where the board is fitted: between the columns, and above the table's dock and the screen's own.
ui::Rect board_view(const Context& context, const scene::Table& table, float own_dock_height = 0);

/// Looks from above, or resets the view.
void run_view_button(Context& context, ui::Rect rect, const scene::Viewpoint& home);
/// Draws the toolbar of a screen that stands in front of the game, and leaves `bar` as the room that is left
/// in it. Returns whether its close button was pressed.
bool run_side_screen_tools(Context& context, ui::Rect& bar, SideColumn& side, const scene::Table& table,
                           const Message& way_out);
Message label_of(scene::Pace pace);
/// The same, for a button of the toolbar.
Message short_label_of(scene::Pace pace);
/// Returns whether it changed.
bool choose_pace(ui::Kit& kit, std::string_view id, ui::Rect rect, scene::Pace& pace);

}  // namespace parlor::app

// The keyboard's focus, which Tab and the arrows move.
#pragma once

#include "ui/kit.hpp"

namespace parlor::ui {

/// The id of what has the focus. It is empty until a key asks for it, and after a click.
const std::string& focus(const Kit& kit);
/// Says where the focus starts, if it starts in this frame. The first call counts.
void prefer_focus(Kit& kit, std::string_view id);
/// Gives the focused widget -1 for Left and 1 for Right, which then do not move the focus away.
int take_sideways(Kit& kit);
/// Has Left and Right move the pointer across the widget that has the focus, in this many steps.
void scrub(Kit& kit, int steps);

}  // namespace parlor::ui

// Input for acts that a stray key or click must never perform.
#pragma once

#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

bool control_held();
/// Takes a press of the key, but only with Ctrl held.
bool take_with_control(Kit& kit, Key key);

/// Where the left button last went down, on any screen.
glm::vec2 last_press(const Kit& kit);
/// Whether the mouse has been held on the widget for longer than a click takes. Enter does not count.
bool long_press(Kit& kit, const Touch& touch);

}  // namespace parlor::ui

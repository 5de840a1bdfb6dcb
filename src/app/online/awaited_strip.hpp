#pragma once

#include "app/screen.hpp"
#include "scene/online/company.hpp"

namespace parlor::app {

/// Says whom the table waits for, and how long it will, where the action card does not tell all that. It is
/// cut from the bottom of `room`, if it fits.
void draw_awaited_strip(Context& context, const scene::Table& table, const scene::Company& company,
                        ui::Rect& room);

}  // namespace parlor::app

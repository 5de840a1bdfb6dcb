#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// Cuts a first-time tip and the recap from the top of the log's room, as far as they fit.
void run_coach(Context& context, scene::Table& table, ui::Rect& room);

}  // namespace parlor::app

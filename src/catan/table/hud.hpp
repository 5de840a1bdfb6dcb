#pragma once

#include "catan/table/desk.hpp"
#include "scene/game_log.hpp"
#include "scene/table.hpp"

namespace parlor::catan {

/// Draws every panel. What the person chose is left in the desk.
void run_hud(Desk& desk, const scene::HudAreas& areas, scene::GameLog& log);

}  // namespace parlor::catan

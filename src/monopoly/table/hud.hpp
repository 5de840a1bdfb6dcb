#pragma once

#include "monopoly/table/desk.hpp"
#include "scene/game_log.hpp"

namespace parlor::monopoly {

/// Lays out every panel, then plays what was chosen on them. `pointed` is the square under the pointer.
void run_hud(Desk& desk, const scene::HudAreas& areas, scene::GameLog& log, Square pointed);

/// Sets the panels up for a new question to a human.
void prepare_panels(PanelState& panels, const Rules& rules, const State& state);

}  // namespace parlor::monopoly

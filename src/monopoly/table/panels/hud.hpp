#pragma once

#include "monopoly/table/panels/context.hpp"

namespace parlor::monopoly {

/// Lays out every panel. `pointed` is the square under the pointer.
void run_hud(PanelContext& context, const scene::HudAreas& areas, Square pointed);

/// Sets the panels up for a new question to a person.
void prepare_panels(PanelState& panels, const Rules& rules, const TableView& state);

}  // namespace parlor::monopoly

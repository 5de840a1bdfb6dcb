#pragma once

#include "catan/table/panels/context.hpp"
#include "scene/table.hpp"

namespace parlor::catan {

/// Draws every panel. What the person chose is left in the context.
void run_hud(PanelContext& context, const scene::HudAreas& areas);

}  // namespace parlor::catan

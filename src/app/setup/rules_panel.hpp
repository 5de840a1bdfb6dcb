#pragma once

#include "app/setup/saved_rules.hpp"

namespace parlor::app {

/// The setup screen's presets, saved rules and options.
void run_rules_panel(ui::Kit& kit, ui::Rect area, const GameKind& kind, Setup& setup, SavedRules& saved);

}  // namespace parlor::app

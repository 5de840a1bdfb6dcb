#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// Edits the context's settings, which take effect at once. Returns whether it stays open.
bool run_settings_dialog(Context& context);

}  // namespace parlor::app

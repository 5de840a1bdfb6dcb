#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// Shows the final standings in a dialog. Returns nothing while it stays open.
std::optional<Next> draw_results(Context& context, const scene::Table& table);

}  // namespace parlor::app

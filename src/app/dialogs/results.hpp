#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The final standings, as a dialog. Empty while it stays open.
std::optional<Next> draw_results(Context& context, const Status& status);

}  // namespace parlor::app

#pragma once

#include "ui/widgets.hpp"

namespace parlor::app {

/// Asks for a saved game's name. Empty until it is answered; false if it is cancelled.
std::optional<bool> ask_name(ui::Kit& kit, std::string_view title, std::string_view yes, std::string& name);

}  // namespace parlor::app

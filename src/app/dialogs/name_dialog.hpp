#pragma once

#include "ui/widgets.hpp"

namespace parlor::app {

/// Asks for a saved game's name. Returns nothing until it is answered, and false if it is cancelled.
std::optional<bool> ask_name(ui::Kit& kit, const Message& title, const Message& yes, std::string& name);

}  // namespace parlor::app

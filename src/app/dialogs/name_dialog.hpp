#pragma once

#include "match/saves/library.hpp"
#include "ui/widgets.hpp"

namespace parlor::app {

/// Asks for a name. Returns nothing until it is answered, and false if it is cancelled.
std::optional<bool> ask_name(ui::Kit& kit, const Message& title, const Message& yes, std::string& name,
                             std::size_t most_bytes = longest_save_name_bytes);

}  // namespace parlor::app

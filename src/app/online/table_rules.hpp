#pragma once

#include "guest/guest.hpp"
#include "ui/kit.hpp"

namespace parlor::app {

/// The clocks, hints and the lock, which the table's host can change during a game and others can read.
/// Returns whether it stays open.
bool run_table_rules(ui::Kit& kit, guest::Guest& guest);

}  // namespace parlor::app

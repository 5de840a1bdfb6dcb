// The names that players have until they choose their own.
#pragma once

#include <vector>

#include "seats/seat_setup.hpp"
#include "ui/kit.hpp"

namespace parlor::app {

/// Gives each seat the default name for its place, in the player's language.
std::vector<SeatSetup> with_default_names(const ui::Kit& kit, std::vector<SeatSetup> seats);

}  // namespace parlor::app

#pragma once

#include "app/monopoly/driver.hpp"

namespace parlor::monopoly {

/// Does on the screen what the engine calls `action`, for the seat that must decide.
void click_action(Driver& driver, const Action& action);

/// What a Medium bot would do in that seat's place.
Action sensible_action(const Driver& driver);

}  // namespace parlor::monopoly

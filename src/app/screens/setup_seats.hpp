#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The setup screen's list of players, with each one's name, level, colour and token.
void run_seat_list(Context& context, ui::Rect area, NewGame& new_game);

}  // namespace parlor::app

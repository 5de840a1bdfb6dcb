// The log's sentences for rolling and moving, and for the end of the game.
#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

Message roll_line(const GameInfo& game, const event::Rolled& rolled);
Message move_line(const GameInfo& game, const event::Moved& moved, const TableView& after);
/// What a first salary has changed for the seat.
Message first_lap_line(const GameInfo& game, Seat seat);
Message ending_line(const GameInfo& game, const event::GameOver& over, const TableView& after);

}  // namespace parlor::monopoly

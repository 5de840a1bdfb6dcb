// What a guest's room means for the screen at its game. The guest must have a room.
#pragma once

#include "guest/guest.hpp"
#include "scene/online/company.hpp"

namespace parlor::app {

bool is_connected(const guest::Guest& guest);
bool is_table_host(const guest::Guest& guest);
SeatSet own_seats(const guest::Guest& guest);
/// Whether the game stands still, or this screen cannot follow it.
bool stands_still(const guest::Guest& guest);

/// Why no request can be sent just now, or an empty message.
Message refusal_to_ask(const guest::Guest& guest);
/// The same, for a request that only the table's host may make.
Message refusal_to_direct(const guest::Guest& guest);

scene::Company company_of(const guest::Guest& guest);

/// Asks for a seat under the name that the table knows this screen by.
void take_open_seat(guest::Guest& guest, Seat seat);

}  // namespace parlor::app

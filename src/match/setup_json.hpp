// A setup as saved games and the settings spell it. Readers throw an Error that names the field.
#pragma once

#include "match/session.hpp"

namespace parlor {

Controller read_controller(const Field& field);

/// Reads the member "switches" of a seat or a setup, which may be absent.
Switches read_switches(const Field& owner);

Json seats_json(const std::vector<SeatSetup>& seats);
std::vector<SeatSetup> read_seats(const Field& field);

/// The JSON has all of a setup but its seed.
Json setup_json(const GameKind& kind, const Setup& setup);
Setup read_setup(const GameKind& kind, const Field& field);

}  // namespace parlor

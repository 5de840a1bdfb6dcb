// A setup as saved games and the settings spell it. Readers throw an Error that names the field.
#pragma once

#include "match/session.hpp"

namespace parlor {

inline constexpr std::size_t longest_id_bytes = 255;

Controller read_controller(const Field& field);

/// Those of a seat or a table.
Switches read_switches(const Field& owner);

Json seats_json(const std::vector<SeatSetup>& seats);
std::vector<SeatSetup> read_seats(const Field& field);

/// All but the seed.
Json setup_json(const GameKind& kind, const Setup& setup);
Setup read_setup(const GameKind& kind, const Field& field);

}  // namespace parlor

// A setup as saved games and the settings spell it. Readers throw an Error that names the field.
#pragma once

#include "match/session.hpp"

namespace parlor {

Json seats_json(const std::vector<SeatSetup>& seats);
std::vector<SeatSetup> read_seats(const Field& field);

/// All but the seed.
Json setup_json(const GameKind& kind, const Setup& setup);
Setup read_setup(const GameKind& kind, const Field& field);

/// Refuses a file of another `format`, which `noun` names, or of a version after `newest`.
void check_format(const Field& document, std::string_view format, std::string_view noun, int newest);

}  // namespace parlor

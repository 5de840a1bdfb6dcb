// The values that every game's JSON has.
#pragma once

#include "core/json.hpp"
#include "parlor/core/play.hpp"

namespace parlor {

inline constexpr int most_rounds = 100'000'000;

/// Seat::none is null, as are dice not yet thrown.
Json seat_json(Seat seat);
Json roll_json(Roll roll);

Seat read_seat(const Field& field, int seats);
/// An absent or null member is Seat::none.
Seat read_seat_or_none(const Field& parent, std::string_view key, int seats);
Roll read_roll(const Field& field);
/// An absent member is false.
bool read_flag(const Field& parent, std::string_view key);

/// An event or an action: `fields` with its type added.
Json typed(std::string_view type, Json fields);

/// What the protocol says is pending. `prompt` names a decision; a game adds its own fields.
Json pending_json(Pending pending, std::string_view prompt);

}  // namespace parlor

// A bot's record of offers, which stops it from repeating refused terms or withdrawing a price.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

inline constexpr int most_offers_a_turn = 2;
/// This higher limit applies to offers that would win the game at once.
inline constexpr int most_offers_for_a_win = 6;

void note_offers(Memory& memory, Seat seat, const Event& event, const PublicState& after);

/// Returns the rivals who want offers and have not kept refusing this seat's lately.
SeatSet open_to_offers(const View& view, const Memory& memory, const Brief& brief);

/// Returns those of `seats` who have refused neither these terms nor more generous ones.
SeatSet yet_to_refuse(const Memory& memory, const Terms& terms, SeatSet seats);

/// Works like `yet_to_refuse`, but counts only the terms named in this turn.
SeatSet yet_to_refuse_this_turn(const Memory& memory, const Terms& terms, SeatSet seats);

/// Whether this seat has named these terms or worse ones to the partner, and nothing has changed since.
bool has_quoted(const Memory& memory, const Terms& terms, Seat partner);

}  // namespace parlor::catan::bots

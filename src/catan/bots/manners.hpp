// What keeps a bot from pestering, and from going back on its word.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

inline constexpr int most_offers_a_turn = 2;
/// Of offers that would win the game at once.
inline constexpr int most_offers_for_a_win = 6;

void note_offers(Memory& memory, Seat seat, const Event& event, const PublicState& after);

/// Rivals who want offers, and have not been turning this seat's down of late.
SeatSet open_to_offers(const View& view, const Memory& memory, const Brief& brief);

/// Who may be shown these terms: not those who have refused them, or better ones.
SeatSet yet_to_refuse(const Memory& memory, const Terms& terms, SeatSet seats);

/// Likewise, by what has been said in this turn alone.
SeatSet yet_to_refuse_this_turn(const Memory& memory, const Terms& terms, SeatSet seats);

/// Whether this seat has named these terms or worse ones to the partner, and nothing has changed since.
bool has_quoted(const Memory& memory, const Terms& terms, Seat partner);

}  // namespace parlor::catan::bots

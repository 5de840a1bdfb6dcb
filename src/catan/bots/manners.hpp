// What keeps a bot from pestering.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

inline constexpr int most_offers_a_turn = 2;

void note_offers(Memory& memory, Seat seat, const Event& event, const PublicState& after);

/// Rivals who want offers, and have not been turning this seat's down of late.
SeatSet open_to_offers(const View& view, const Memory& memory, const Brief& brief);

/// Who may be shown these terms: not those who have refused them, or better ones.
SeatSet yet_to_refuse(const Memory& memory, const Terms& terms, SeatSet seats);

}  // namespace parlor::catan::bots

// Card counting, from the events that a seat may see.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

void count_cards(Memory& memory, const Event& event, const PublicState& after);

/// Updates the count as if the seat had shown these cards.
void suppose_held(Memory& memory, Seat seat, const Cards& cards, const PublicState& state);

}  // namespace parlor::catan::bots

// Card counting, from the events that a seat may see.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

void count_cards(Memory& memory, const Event& event, const PublicState& after);

}  // namespace parlor::catan::bots

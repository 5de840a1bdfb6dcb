#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// Returns the rivals who are likely to be too near a win to trade with, as anybody at the table could judge.
SeatSet near_winners(const Rules& rules, const View& view, const Memory& memory);

}  // namespace parlor::catan::bots

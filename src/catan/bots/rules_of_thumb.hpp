// How every level sizes a player up. Hard's network corrects it.
#pragma once

#include "catan/bots/prospects.hpp"
#include "catan/bots/style.hpp"

namespace parlor::catan::bots {

/// In points, with the promise of more to come.
float worth_by_thumb(const Rules& rules, const State& state, Seat seat, const Prospects& prospects,
                     const Thumb& thumb);

}  // namespace parlor::catan::bots

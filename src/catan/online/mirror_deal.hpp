// Stand-ins for the cards that a guest cannot see. Together they are exactly the unseen cards, and each hand
// has its true size, but who holds which is made up afresh for every step.
#pragma once

#include "core/json.hpp"
#include "parlor/catan/game.hpp"
#include "parlor/match/match.hpp"

namespace parlor::catan {

/// Deals the hands that are not `known`, and the deck, so that the step has the cards that it needs and wins
/// no game by a made-up card. The host's `update`, which may be null, says what a monopoly took and what
/// points the game ended on. Returns the step, or with none, a stand-in for the pending draw or theft. Throws
/// an Error if no deal fits.
Match<Game>::Step deal_stand_ins(const Rules& rules, State& state, SeatSet known,
                                 const std::optional<Match<Game>::Step>& step, const Field* update);

}  // namespace parlor::catan

// What a player can tell of a move from their own view, for the coach's sentences.
#pragma once

#include <optional>

#include "parlor/catan/action.hpp"
#include "parlor/catan/state.hpp"

namespace parlor::catan {

/// A trade with a rival, from the side of the view's seat.
struct Deal {
    Seat partner = Seat::none;
    Terms terms;
};

/// The trade that an acceptance, a counter or a confirmation agrees to.
std::optional<Deal> deal_of(const View& view, const Action& action);

/// What the seat's buildings yield in 36 rolls, the robber aside.
Cards income_of(const Rules& rules, const PublicState& state, Seat seat);
/// What the seat's buildings take from one hex in 36 rolls.
int pips_at(const Rules& rules, const PublicState& state, Seat seat, Hex hex);
/// Whether this rival has more points in sight than anyone else has, the view's own point cards included.
bool leads(const View& view, Seat rival);

/// The view after a building, a road or a knight. It owes nothing to other hands.
View view_after(const Rules& rules, const View& view, const Action& action);
/// The hand once the action has been paid for, or its cards have changed hands.
Cards hand_after(const Rules& rules, const View& view, const Action& action);

/// The dearest purchase that the seat has room for, and for which `with` is at most `short_by` cards short
/// while `without` is shorter.
std::optional<Verb> purchase_needing(const Rules& rules, const View& view, const Cards& with,
                                     const Cards& without, int short_by = 0);

/// The richest free corner at the far end of a new road, or else one road beyond it.
std::optional<Corner> aim_of(const Rules& rules, const View& view, Edge road);

}  // namespace parlor::catan

// What follows from a move, for the coach's sentences.
#pragma once

#include <optional>

#include "parlor/monopoly/bots.hpp"

namespace parlor::monopoly {

/// The deed that may be bought or bid for now, or `no_square`.
Square deed_on_sale(const State& state);

SquareSet unsold_deeds(const Rules& rules, const State& state);

/// The trade that an offer, a counter or an acceptance agrees to, from the side of the view's seat.
std::optional<Offer> deal_of(const View& view, const Action& action);

/// A street of the dearest group that the maker of the offer completes by it, or `no_square`.
Square group_won_by(const Rules& rules, const State& state, const Offer& offer);

/// Cash, and deeds at their face value.
Money value_of(const Rules& rules, const State& state, const Bundle& bundle);

/// The highest rent that the seat could be asked on any square.
Money worst_rent(const Rules& rules, const State& state, Seat seat);

/// The rent of an owned deed, with a roll of 7 for a utility.
Money usual_rent(const Rules& rules, const State& state, Square deed);

}  // namespace parlor::monopoly

// Sums and counts that follow from a state.
#pragma once

#include "parlor/core/fixed_vector.hpp"
#include "parlor/monopoly/event.hpp"

namespace parlor::monopoly {

/// Whether a rival who lands on this deed pays anything.
bool earns_rent(const Rules& rules, const State& state, Square deed);

/// The rent of an owned deed as it is built, for a visitor who rolled `pips`. It ignores mortgages.
Rent rent_of(const Rules& rules, const State& state, Square deed, int pips);

/// What this visitor would owe for landing on any square by a roll of `pips`: 0 unless it is a rival's deed
/// that earns rent.
Money rent_due(const Rules& rules, const State& state, Seat visitor, Square square, int pips);

struct Buildings {
    int houses = 0;
    int hotels = 0;
};
Buildings buildings_on(const Rules& rules, const State& state, SquareSet squares);

/// Whether any street in this deed's group has a building.
bool group_is_built(const Rules& rules, const State& state, Square deed);

/// What it costs the pending seat to unmortgage this deed now: no fee while it is offered at `lift`.
Money lift_cost(const Rules& rules, const State& state, Square deed);

/// The Bank's fee for receiving these deeds, of which only the mortgaged ones count.
Money transfer_fees(const Rules& rules, const State& state, SquareSet deeds);

/// What the Bank pays for all buildings and mortgages on these deeds.
Money liquidation_value(const Rules& rules, const State& state, SquareSet deeds);

/// Cash after selling every building and mortgaging every deed.
Money raisable(const Rules& rules, const State& state, Seat seat);

/// These deeds at their price, or half of it if mortgaged.
Money face_value(const Rules& rules, const State& state, SquareSet deeds);

/// Cash, deeds at their face value and buildings at cost.
Money net_worth(const Rules& rules, const State& state, Seat seat);

/// The seats from best to worst: players by net worth, then cash, then seat; then the bankrupt, with the last
/// to fall first.
FixedVector<Seat, max_seats> ranking(const Rules& rules, const State& state);

/// Who would win by the goal of net worth if the turn ended now, or Seat::none.
Seat goal_winner(const Rules& rules, const State& state);

int players_left(const State& state);

/// The next seat in turn order that is still playing.
Seat next_playing(const State& state, Seat after);

}  // namespace parlor::monopoly

// The choice after a bus or triples by rule of thumb, for Easy, `baseline` and every search.
#pragma once

#include "monopoly/bots/reasons.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

/// What the mover is sure to meet at the end of a move, before any card.
struct Stop {
    Square square = no_square;
    Money wages = 0;
    Money pot = 0;
    Money due = 0;  ///< A rent or a tax.
    Seat payee = Seat::none;
    bool for_sale = false;
};
Stop stop_after(const Rules& rules, const State& state, int steps);
/// The most that is due at any square that the mover could choose.
Money dearest_stop(const Rules& rules, const State& state);

/// What this stop would settle: 1 if it takes the mover to the goal, -1 if it takes a rival there or
/// bankrupts the mover, and otherwise 0.
int fate_at(const Rules& rules, const State& state, const Stop& stop);

/// What a move is worth, in dollars, by its square alone. In the last round only money counts.
float quick_merit(const Rules& rules, const State& state, int steps);

/// The steps with the most merit. The prompt must be `move`.
int quick_steps(const Rules& rules, const State& state);

/// The action of these steps, with what sets its square apart from the other choices.
Move explained_move(const Rules& rules, const State& state, int steps);

}  // namespace parlor::monopoly::bots

// Steps for looking ahead through the real rules, up to the next dice and across them.
#pragma once

#include <algorithm>
#include <bit>

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

/// The game once the pending seat has taken this legal action.
State after_action(const Rules& rules, State state, const Action& action);

/// The game once the pending seat has taken every step of `raise_at_least_loss`.
State raised_at_least_loss(const Rules& rules, State state, Seat seat, Money wanted);

/// The game once `winner` has raised this sum at the least loss and won the open auction with it.
/// With Seat::none, the deed stays unsold.
State auction_won(const Rules& rules, State state, Seat winner, Money bid);

/// The move of a seat that only does what it must: it raises and pays a debt, or goes bankrupt, and turns
/// down everything else. The prompt is neither `roll` nor `end_turn`.
Action passive_move(const Rules& rules, const State& state);

/// The game after passive moves, up to the next chance, the `roll` or `end_turn` prompt, or its end.
State played_passively(const Rules& rules, State state);

/// Answers the `roll` prompt, with a jail card first if the roll would otherwise end in the fine.
void start_roll(const Rules& rules, State& state);

/// Calls `visit(outcome, chance)` for the pending throw or draw. Throws that move alike count as one.
template <class Visit>
void for_each_outcome(const State& state, Visit visit) {
    if (const auto* draw = state.waiting_for<task::Draw>()) {
        const unsigned undrawn = state.deck(draw->deck).undrawn;
        for (unsigned rest = undrawn; rest != 0; rest &= rest - 1)
            visit(Outcome{Drawn{draw->deck, std::countr_zero(rest)}}, 1.0 / std::popcount(undrawn));
        return;
    }
    if (dice_due(state) == 3) {
        for (int low = 1; low <= 6; ++low) {
            for (int high = low; high <= 6; ++high) {
                for (int third = 1; third <= 5; ++third)
                    visit(Outcome{Roll::of(low, high, third)},
                          (low == high ? 1 : 2) * (third == 5 ? 2 : 1) / 216.0);
            }
        }
        return;
    }
    for (int pips = 3; pips <= 11; ++pips) {
        const int low = std::max(1, pips - 6);
        const int unequal_pairs = (pips - 1) / 2 - low + 1;
        visit(Outcome{Roll::of(low, pips - low)}, unequal_pairs / 18.0);
    }
    for (int face = 1; face <= 6; ++face) visit(Outcome{Roll::of(face, face)}, 1 / 36.0);
}

}  // namespace parlor::monopoly::bots

// Steps for looking ahead through the real rules, up to the next dice and across them.
#pragma once

#include <bit>
#include <span>

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

/// The game once the pending seat has taken this legal action.
State after_action(const Rules& rules, State state, const Action& action);

/// The game once the pending seat has taken every step of `raise_at_least_loss`.
State raised_at_least_loss(const Rules& rules, State state, Seat seat, Money wanted);

/// The game once `winner` has raised this sum at the least loss and won the open auction with it.
/// With Seat::none, the deed stays unsold.
State auction_won(const Rules& rules, State state, Seat winner, Money bid);

/// The move of a seat that only does what it must: it raises and pays a debt, or goes bankrupt, takes the
/// bus or triples by rule of thumb, and turns down everything else. The prompt is neither `roll` nor
/// `end_turn`.
Action passive_move(const Rules& rules, const State& state);

/// The game after passive moves, up to the next chance, the `roll` or `end_turn` prompt, or its end.
State played_passively(const Rules& rules, State state);

/// Answers the `roll` prompt, with a jail card first if the roll would otherwise end in the fine.
void start_roll(const Rules& rules, State& state);

struct LikelyRoll {
    Roll roll;
    double chance = 0;
};
/// The throws of two or three dice, of which those that play alike count as one.
std::span<const LikelyRoll> likely_rolls(int dice);

/// Calls `visit(outcome, chance)` for the pending throw or draw.
template <class Visit>
void for_each_outcome(const State& state, Visit visit) {
    if (const auto* draw = state.waiting_for<task::Draw>()) {
        const unsigned undrawn = state.deck(draw->deck).undrawn;
        for (unsigned rest = undrawn; rest != 0; rest &= rest - 1)
            visit(Outcome{Drawn{draw->deck, std::countr_zero(rest)}}, 1.0 / std::popcount(undrawn));
        return;
    }
    for (const auto& [roll, chance] : likely_rolls(dice_due(state))) visit(Outcome{roll}, chance);
}

}  // namespace parlor::monopoly::bots

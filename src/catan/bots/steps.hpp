// The steps that a plan is made of: a purchase with the bank trades that pay for it, a card, or a lone trade.
#pragma once

#include <optional>

#include "catan/bots/costs.hpp"
#include "catan/bots/judge.hpp"
#include "parlor/catan/action.hpp"

namespace parlor::catan::bots {

inline bool can_play(const State& state, Development card) {
    const Hand& hand = state.hands[state.turn];
    return !state.card_played && hand.developments[card] > hand.fresh[card];
}

using Steps = FixedVector<Action, 128>;

/// Those open to the player whose turn it is, but for a knight.
void list_steps(const Judge& judge, const Position& position, int most_roads, Steps& steps);

/// The bank trade that a step must begin with, if the hand cannot pay for it as it is. If it can, it spares
/// the cards that are wanted `later`.
std::optional<Action> next_trade(const Rules& rules, const Position& position, const Action& step,
                                 const Cards& later = {});

/// False, with the position spoiled, if it cannot be done, or would undo a trade of this turn. A card that is
/// bought is left undrawn.
bool take_step(const Judge& judge, Position& position, const Action& step, const Cards& later = {});
// Its two halves: the change to the state, and the far dearer one to the strengths.
bool make_step(const Rules& rules, Position& position, const Action& step, const Cards& later = {});
void judge_step(const Judge& judge, Position& position, const Action& step);

/// Over the cards that could be drawn, if one is due.
float expected_chance(const Judge& judge, const Position& position, Seat seat);

}  // namespace parlor::catan::bots

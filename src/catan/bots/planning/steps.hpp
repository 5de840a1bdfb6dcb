// The steps that a plan is made of: a purchase with the bank trades that pay for it, a card, or a lone trade.
#pragma once

#include <optional>
#include <vector>

#include "catan/bots/costs.hpp"
#include "catan/bots/evaluation/evaluator.hpp"
#include "parlor/catan/action.hpp"

namespace parlor::catan::bots {

using Steps = std::vector<Action>;

/// Lists the steps open to the current player. Knights are decided separately.
void list_steps(const Evaluator& evaluator, const Position& position, int most_roads, Steps& steps);

/// Returns the bank trade that must come before a step that the hand cannot yet pay for. Where it can, the
/// trade keeps the cards that are wanted `later`.
std::optional<Action> next_trade(const Rules& rules, const Position& position, const Action& step,
                                 const Cards& later = {});

/// Takes a step and evaluates the result. If the step is illegal or would reverse a trade of this turn, it
/// returns false and leaves the position unusable. A bought card is left undrawn.
bool take_step(const Evaluator& evaluator, Position& position, const Action& step, const Cards& later = {});
// These are the two halves of `take_step`: the change to the state, and the much slower evaluation.
bool apply_step(const Rules& rules, Position& position, const Action& step, const Cards& later = {});
void evaluate_step(const Evaluator& evaluator, Position& position, const Action& step);

/// Returns the seat's chance of winning, averaged over the possible draws if one is pending.
float expected_chance(const Evaluator& evaluator, const Position& position, Seat seat);

}  // namespace parlor::catan::bots

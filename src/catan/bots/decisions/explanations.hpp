// Picks the reason that describes a chosen move. No choice here depends on a card that stays hidden.
#pragma once

#include "catan/bots/planning/beam_search.hpp"
#include "catan/bots/reasons.hpp"

namespace parlor::catan::bots {

ListedReason why_settle(const Evaluator& evaluator, const Position& before, Corner corner);
ListedReason why_knight(const Rules& rules, const Position& before);
/// Explains an action of a sure win. The state needs no hand but the current player's.
ListedReason why_sure_win(const Rules& rules, const State& before, const Action& action);

/// Explains the first action of a plan, which must have a step.
ListedReason why_plan(const Evaluator& evaluator, const Position& before, const Plan& plan);

}  // namespace parlor::catan::bots

// A beam search through the rest of a turn.
#pragma once

#include <vector>

#include "catan/bots/planning/steps.hpp"

namespace parlor::catan::bots {

/// Each step costs a plan this fraction of its chance, so the shorter of two equal plans wins.
inline constexpr float cost_of_a_step = 1e-6F;

struct Plan {
    FixedVector<Action, 10> steps;  ///< A plan with no steps ends the turn.
    float chance = 0;               ///< This is the current player's chance of winning after the plan.
};

/// Returns up to `count` plans, best first, and always at least one.
std::vector<Plan> best_plans(const Evaluator& evaluator, const Position& from, SearchLimits limits,
                             int count);

bool plays_card(const Plan& plan);

/// Returns the first step, or the bank trade that must come before it. The plan must have a step.
Action first_action(const Rules& rules, const Position& position, const Plan& plan);

/// Reorders the plan to settle its harbor before every step that can wait for the better rates.
Plan with_harbor_first(const Evaluator& evaluator, const Position& position, const Plan& plan);

/// Returns the position after as many of the plan's steps as can be taken.
Position after_plan(const Evaluator& evaluator, Position position, const Plan& plan);

}  // namespace parlor::catan::bots

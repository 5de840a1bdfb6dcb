// A beam search through the rest of a turn.
#pragma once

#include <vector>

#include "catan/bots/steps.hpp"

namespace parlor::catan::bots {

/// Of two plans that end alike, the shorter wins by this part of its chance for each step.
inline constexpr float cost_of_a_step = 1e-5F;

struct Plan {
    FixedVector<Action, 10> steps;  ///< None, to end the turn.
    float chance = 0;               ///< Of winning, for the player whose turn it is.
};

/// The best `count` plans, best first. There is always one.
std::vector<Plan> best_plans(const Judge& judge, const Position& from, Reach reach, int count);

/// The first step, or the bank trade that it must begin with. The plan must have a step.
Action first_action(const Rules& rules, const Position& position, const Plan& plan);

/// The same plan with its harbor settled before all that can wait for the better rates.
Plan with_harbor_first(const Judge& judge, const Position& position, const Plan& plan);

/// Takes as many of the steps as can be taken in this position.
Position followed(const Judge& judge, Position position, const Plan& plan);

}  // namespace parlor::catan::bots

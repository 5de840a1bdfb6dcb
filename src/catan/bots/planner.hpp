// A beam search through the rest of a turn.
#pragma once

#include <vector>

#include "catan/bots/steps.hpp"

namespace parlor::catan::bots {

struct Plan {
    FixedVector<Action, 10> steps;  ///< None, to end the turn.
    float chance = 0;               ///< Of winning, for the player whose turn it is.
};

/// The best `count` plans, best first. There is always one.
std::vector<Plan> best_plans(const Judge& judge, const Position& from, Reach reach, int count);

/// Takes as many of the steps as can be taken in this position.
Position followed(const Judge& judge, Position position, const Plan& plan);

}  // namespace parlor::catan::bots

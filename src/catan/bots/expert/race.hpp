// Shares a budget of playouts among the choices, and drops each as soon as it is clearly not the best.
#pragma once

#include "catan/bots/expert/choices.hpp"

namespace parlor::catan::bots {

struct Finisher {
    Choice choice;
    float chance = 0;  ///< For an offer, it is as if the trade were made.
    float error = 0;   ///< Of the gap to the first.
};

/// Returns the choices from best to worst, without those that come to the same as an earlier one. `kept` is
/// never left out, and is played out for as long as the leader is.
std::vector<Finisher> race(const Situation& situation, const std::vector<Choice>& choices,
                           const std::optional<Action>& kept);

}  // namespace parlor::catan::bots

// The moves that Expert searches.
#pragma once

#include <optional>
#include <vector>

#include "catan/bots/decisions/situation.hpp"
#include "catan/bots/expert/quick_choices.hpp"
#include "catan/bots/planning/beam_search.hpp"

namespace parlor::catan::bots {

struct Choice {
    Action action;
    Plan then;  ///< What the player means to do next in this turn, as far as that is known.
    /// The trade that an offer, an answer or a confirmation leads to.
    std::optional<Swap> swap;
    float likelihood = 1;  ///< The chance that it is made.
};

/// Lists the promising moves of the prompt, but for offers and counters. There is at least one.
std::vector<Choice> list_choices(const Situation& situation);
/// Any legal move but an offer.
Choice choice_of(const Situation& situation, const Action& action);

}  // namespace parlor::catan::bots

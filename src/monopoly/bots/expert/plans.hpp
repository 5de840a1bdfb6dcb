// Expert's choices that take several steps: building, lifting mortgages and raising a debt.
#pragma once

#include "monopoly/bots/expert/search.hpp"

namespace parlor::monopoly::bots {

/// Ways to end the turn: at once, and at several depths of each order of building.
Choices building_choices(const Situation& now);

/// The game once the bot has taken this action, and then Hard's steps until it leaves the prompt or would
/// make an offer.
State carried_out(const Situation& now, const Action& action);

/// Ways to raise a debt, or to deal with mortgages just received, which differ in their first step.
Choices settling_choices(const Situation& now, const Move& usual);

}  // namespace parlor::monopoly::bots

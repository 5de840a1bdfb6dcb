#pragma once

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

/// Chooses the discard that leaves the bot the strongest hand.
Move discard(const Situation& situation);

}  // namespace parlor::catan::bots

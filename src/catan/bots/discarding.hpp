#pragma once

#include "catan/bots/situation.hpp"

namespace parlor::catan::bots {

/// Keeps the hand that leaves it strongest.
Move discard(const Situation& now);

}  // namespace parlor::catan::bots

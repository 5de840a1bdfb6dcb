#pragma once

#include "catan/bots/evaluation/evaluator.hpp"

namespace parlor::catan::bots {

/// Each seat's chance of winning by Expert's network, once the current turn has been played out. They sum
/// to 1.
PerSeat<float> chances_at_a_glance(const Evaluator& evaluator, State state);

}  // namespace parlor::catan::bots

// The weighted heuristic by which every level evaluates a player. Hard and Expert add a network's correction.
#pragma once

#include "catan/bots/evaluation/prospects.hpp"
#include "catan/bots/style.hpp"

namespace parlor::catan::bots {

/// Returns the seat's points plus an estimate of the points that its position will bring.
float heuristic_value(const Rules& rules, const State& state, Seat seat, const Prospects& prospects,
                      const EvalWeights& weights);

}  // namespace parlor::catan::bots

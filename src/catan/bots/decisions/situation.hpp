#pragma once

#include <vector>

#include "catan/bots/evaluation/evaluator.hpp"
#include "catan/bots/reasons.hpp"
#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// A Decision whose reason is known to be listed.
struct Move {
    Action action;
    ListedReason reason;
};

/// Holds everything that one decision is made from.
struct Situation {
    Situation(const Rules& game, const View& seen, const Memory& known, const Brief& asked,
              const Style& played);

    /// Reduces a score by a random fraction, up to the style's evaluation noise.
    float with_noise(float score) { return score * (1 - style.evaluation_noise * random.real()); }

    const Rules& rules;
    const Grid& grid = rules.grid();
    const View& view;
    const Memory& memory;
    const Brief& brief;
    const Style& style;
    Seat seat;
    Random random;
    Evaluator evaluator;
    /// Each world is one deal of the hidden cards that fits the view and the memory. There is at least one.
    std::vector<Position> worlds;
};

}  // namespace parlor::catan::bots

#pragma once

#include <vector>

#include "catan/bots/judge.hpp"
#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

using Move = Decision<Action>;

/// All that one decision is made from.
struct Situation {
    Situation(const Rules& game, const View& seen, const Memory& known, const Brief& asked,
              const Style& played);

    /// What is left of a choice's merit at a hasty glance.
    float glance(float merit) { return merit * (1 - style.haste * random.real()); }

    const Rules& rules;
    const View& view;
    const Memory& memory;
    const Brief& brief;
    const Style& style;
    Seat seat;
    Random random;
    Judge judge;
    std::vector<Position> worlds;  ///< Sampled from the view and the memory. There is at least one.
};

}  // namespace parlor::catan::bots

// One player's holdings, reduced to what they can earn for each dollar put into them.
#pragma once

#include "monopoly/bots/evaluation/income.hpp"

namespace parlor::monopoly::bots {

class Portfolio {
public:
    Portfolio() = default;
    Portfolio(const Rules& rules, const State& state, const PerSquare<float>& odds, Seat seat);

    /// Cash, buildings at cost and what unmortgaged deeds would raise, less the fees to lift the others.
    float funds() const { return funds_; }

    /// The income when this much is tied up in deeds and buildings, the most rewarding first.
    float income_with(float invested) const;

private:
    struct Investment {
        float cost = 0;
        float income = 0;
        float priority = 0;
    };

    void add(Investment investment);
    void add_whole_group(const Rules& rules, const State& state, const PerSquare<float>& odds,
                         SquareSet group);

    float funds_ = 0;
    FixedVector<Investment, std::size_t{best_level + 1} * group_count> investments_;
};

}  // namespace parlor::monopoly::bots

// Expert's learned evaluation: each seat's chance of winning, with no search.
#pragma once

#include "monopoly/bots/expert/features.hpp"

namespace parlor::monopoly::bots {

using Chances = PerSeat<float>;

class Evaluator {
public:
    /// The first one reads the network from data/monopoly.
    explicit Evaluator(const Rules& rules);

    /// It takes any state. The network knows positions where a roll is next, so what is open is first played
    /// out as in a playout, over every card that may be drawn.
    Chances chances(const State& state) const;

private:
    Chances before_roll(const State& state) const;

    const Rules& rules_;
    const learning::Network& network_;
    BoardFigures board_;
};

}  // namespace parlor::monopoly::bots

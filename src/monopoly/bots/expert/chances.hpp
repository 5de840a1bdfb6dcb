// Expert's learned evaluation: each seat's chance of winning, with no search.
#pragma once

#include "monopoly/bots/expert/features.hpp"

namespace parlor::monopoly::bots {

using Chances = PerSeat<float>;

/// The network of data/monopoly, which is read once.
const learning::Network& shipped_network();

class Evaluator {
public:
    explicit Evaluator(const Rules& rules, const learning::Network& network = shipped_network())
        : rules_(rules), network_(network), board_(rules) {}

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

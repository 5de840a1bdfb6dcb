// Hard checks its evaluation by playing two positions on many times with the same dice, to see from which of
// them it wins more often.
#pragma once

#include <vector>

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

class RolloutComparison {
public:
    /// Other positions are compared with `reference`, whose playouts are kept for all of them.
    RolloutComparison(const Situation& now, const State& reference);

    /// The standing that the bot gains by `position`. It starts at the evaluation's `estimate`, and moves
    /// toward what playouts find. The playouts stop once it is clear on which side of `bar` the gain lies,
    /// when the style's budget is spent, or when the bot is told to stop.
    float gain(const State& position, float estimate, float bar = 0);

private:
    /// The bot's chance of winning at the end of this playout.
    float play(State state, int number) const;

    const Situation& now_;
    State reference_;
    std::vector<float> reference_chances_;
};

/// Whether the evaluation's `lead` for a choice is small enough for this bot to test it with playouts.
bool is_close_call(const Situation& now, float lead);

}  // namespace parlor::monopoly::bots

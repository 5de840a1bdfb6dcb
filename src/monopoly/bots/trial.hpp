// Hard's second opinion: two positions are played on with the same dice, many times over, to see which of
// them it wins more often from.
#pragma once

#include <vector>

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

class Trial {
public:
    /// Other positions are compared with `reference`, whose playouts are kept for all of them.
    Trial(const Situation& now, const State& reference);

    /// The standing that the bot gains by `position`: `estimate`, which is the valuation's, moved toward what
    /// playouts find as far as they can be trusted. They stop once it is clear on which side of `bar` the
    /// gain lies, when the style's budget is spent, or when the bot is told to stop.
    float gain(const State& position, float estimate, float bar = 0);

private:
    /// The bot's chance of winning at the end of this playout.
    float play(State state, int number) const;

    const Situation& now_;
    State reference_;
    std::vector<float> reference_chances_;
};

/// Whether this bot would test a gain that the valuation puts so far from where its choice would change.
bool is_doubtful(const Situation& now, float lead);

}  // namespace parlor::monopoly::bots

// What a trade is worth to Expert, and how likely a rival is to agree to it.
#pragma once

#include <functional>

#include "catan/bots/expert/choices.hpp"

namespace parlor::catan::bots {

struct TradeProspect {
    float own_gain = 0;    ///< In log odds of winning.
    float likelihood = 0;  ///< That the rival holds the cards, and agrees.
};

/// A rival is taken to be out for themselves, and to judge either as Expert does or as Hard does, which
/// stands for a good player who sees things differently. Terms are from the side of the player whose turn it
/// is.
class TradeScales {
public:
    explicit TradeScales(const Situation& situation);

    /// The best use that the bot could make of the cards, in its own turn.
    Plan plan_after(const Terms& terms) const { return own_.plan_after(0, terms); }
    float gain_by_plan(const Terms& terms) { return own_.movers_gain(0, terms); }

    /// `gain` is what the cards would add to the bot's strength.
    TradeProspect of_offer(const Swap& swap, float gain);
    TradeProspect of_counter(const Terms& terms);

private:
    /// The situation's worlds under one evaluation.
    class Opinion {
    public:
        Opinion(const Evaluator& evaluator, const std::vector<Position>& worlds);

        Plan plan_after(int world, const Terms& terms) const;
        /// What the terms add to the mover's strength, by the best use of the cards.
        float movers_gain(int world, const Terms& terms);
        /// What the swap adds to each seat's log odds.
        PerSeat<float> gains(int world, const Swap& swap, float movers_gain);

    private:
        const Evaluator& evaluator_;
        std::vector<Position> worlds_;
        std::vector<std::optional<float>> without_;
    };

    TradeProspect prospect(const Swap& swap, const std::function<float(Opinion&, int world)>& movers_gain);

    const Situation& situation_;
    Evaluator other_evaluator_;
    Opinion own_;
    Opinion other_;
};

}  // namespace parlor::catan::bots

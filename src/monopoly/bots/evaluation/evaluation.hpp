// Evaluates a position without throwing dice. It follows the average flow of money for some rounds, with
// every player building as fast as their funds allow. So a group is worth little to a player who cannot
// afford its houses, or is drained by rent first. The spread of the rents gives the chance of ruin.
#pragma once

#include "monopoly/bots/evaluation/portfolio.hpp"
#include "monopoly/bots/style.hpp"

namespace parlor::monopoly::bots {

/// Money that one seat would hand another; Seat::none is the Bank.
struct Transfer {
    Seat from = Seat::none;
    Seat to = Seat::none;
    Money amount = 0;
};

/// What each seat can expect to be worth, in dollars; always positive.
using Worths = PerSeat<float>;

class Evaluation {
public:
    /// `staleness` runs from 0 to 1. A game that never ends is nobody's win, so the staler it is, the more a
    /// seat's own growth counts against holding its rivals back.
    Evaluation(const Rules& rules, const State& state, const PerSquare<float>& odds,
               const EvalWeights& eval_weights, float staleness = 0);

    /// The evaluation of `changed`, which differs from this position only in what these seats hold.
    Evaluation with_holdings(const State& changed, std::initializer_list<Seat> seats) const;

    /// Each seat's worth after the transfer. Trying a price here is much cheaper than making a new
    /// Evaluation.
    Worths worths(Transfer transfer = {}) const;

    /// The logarithm of a seat's worth against that of its rivals, of whom the leader counts most.
    float standing(const Worths& worths, Seat seat) const;

    /// The seat's chance of winning, if chances go with worth to the power of `win_exponent`.
    float chance_of_winning(const Worths& worths, Seat seat, float win_exponent) const;

    /// The chance that rents take all that the seat can raise, within `EvalWeights::ruin_rounds`.
    float chance_of_ruin(Seat seat, Transfer transfer = {}) const;

    const Portfolio& portfolio(Seat seat) const { return portfolios_[seat]; }

private:
    /// The position after the rounds that are followed.
    struct Forecast {
        PerSeat<float> funds;
        PerSeat<float> incomes;
    };
    Forecast forecast(Transfer transfer) const;
    float chance_of_ruin(const Forecast& forecast, Seat seat) const;
    void appraise(const State& state, Seat seat);
    float least_rents(const State& state, Seat seat) const;
    float group_potential(const State& state, Seat seat) const;
    void pass_rounds(PerSeat<float>& funds, float rounds) const;

    const Rules* rules_;
    const PerSquare<float>* odds_;
    const EvalWeights* weights_;
    FixedVector<Seat, max_seats> seats_;
    float rival_weight_ = 0;
    float bank_income_ = 0;
    float rounds_ = 0;
    float tail_rounds_ = 0;
    float present_rounds_ = 0;
    float ruin_rounds_ = 0;
    /// The weight of long-term value. It falls to 0 as a round limit nears.
    float distant_weight_ = 1;
    PerSeat<Portfolio> portfolios_;
    PerSeat<float> assets_;           ///< Worth that cannot be spent.
    PerSeat<float> lost_in_selling_;  ///< Funds that a forced sale of its buildings would not bring back.
    PerSeat<float> least_rents_;      ///< A floor on the rent from each rival, after the forecast.
};

}  // namespace parlor::monopoly::bots

// The valuation. It follows the average flow of money for some rounds, with every player building as fast
// as their funds allow, so a group is worth little to a player who cannot afford its houses or is drained by
// rent first. The spread of the rents around that average gives the chance of ruin. No dice are thrown.
#pragma once

#include "monopoly/bots/portfolio.hpp"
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

class Outlook {
public:
    /// `staleness` runs from 0 to 1. A game that never ends is nobody's win, so the staler it is, the more a
    /// seat's own growth counts against holding its rivals back.
    Outlook(const Rules& rules, const State& state, const PerSquare<float>& odds, const Foresight& foresight,
            float staleness = 0);

    /// The outlook for `changed`, which differs from this position only in what these seats hold.
    Outlook with_holdings(const State& changed, std::initializer_list<Seat> seats) const;

    /// Trying a price is much cheaper than making a new outlook.
    Worths worths(Transfer transfer = {}) const;

    /// The logarithm of a seat's worth against that of its rivals, of whom the leader counts most.
    float standing(const Worths& worths, Seat seat) const;

    /// If it goes with worth to the power of `sharpness`.
    float chance_of_winning(const Worths& worths, Seat seat, float sharpness) const;

    /// The chance that rents take all that the seat can raise, within `Foresight::peril_rounds`.
    float chance_of_ruin(Seat seat, Transfer transfer = {}) const;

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
    float prospects(const State& state, Seat seat) const;
    void pass_rounds(PerSeat<float>& funds, float rounds) const;

    const Rules* rules_;
    const PerSquare<float>* odds_;
    const Foresight* foresight_;
    FixedVector<Seat, max_seats> seats_;
    float rivalry_ = 0;
    float rounds_ = 0;
    float tail_rounds_ = 0;
    float present_rounds_ = 0;
    float peril_rounds_ = 0;
    float distant_weight_ = 1;  ///< Falls to 0 as a round limit nears.
    PerSeat<Portfolio> portfolios_;
    PerSeat<float> assets_;           ///< Worth that cannot be spent.
    PerSeat<float> lost_in_selling_;  ///< Funds that a forced sale of its buildings would not bring back.
    PerSeat<float> least_rents_;      ///< From each rival, after the rounds that are followed.
};

}  // namespace parlor::monopoly::bots

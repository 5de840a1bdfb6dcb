// The valuation. It follows the average flow of money for some rounds, with every player building as fast
// as their funds allow, so a group is worth little to a player who cannot afford its houses or is drained by
// rent first. No dice are thrown.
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
    Outlook(const Rules& rules, const State& state, const PerSquare<float>& odds, const Foresight& foresight);

    /// The outlook for `changed`, which differs from this position only in what these seats hold.
    Outlook with_holdings(const State& changed, std::initializer_list<Seat> seats) const;

    /// Trying a price is much cheaper than making a new outlook.
    Worths worths(Transfer transfer = {}) const;

    /// The logarithm of a seat's worth against that of its rivals, of whom the leader counts most.
    float standing(const Worths& worths, Seat seat) const;

private:
    void appraise(const State& state, Seat seat);
    float least_rents(const State& state, Seat seat) const;
    float prospects(const State& state, Seat seat) const;
    void pass_rounds(PerSeat<float>& funds, float rounds) const;

    const Rules* rules_;
    const PerSquare<float>* odds_;
    const Foresight* foresight_;
    FixedVector<Seat, max_seats> seats_;
    float rounds_ = 0;
    float tail_rounds_ = 0;
    float present_rounds_ = 0;
    float distant_weight_ = 1;  ///< Falls to 0 as a round limit nears.
    PerSeat<Portfolio> portfolios_;
    PerSeat<float> assets_;       ///< Worth that cannot be spent.
    PerSeat<float> least_rents_;  ///< From each rival, after the rounds that are followed.
};

}  // namespace parlor::monopoly::bots

// What can be had in a position, found by trying everything through the public rules. It shares no code with
// the bots.
#pragma once

#include <vector>

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::testing {

/// Whether the pending seat can end the game as its winner by its own moves alone, with no trade or auction.
bool can_win_alone(const Rules& rules, const State& state);

/// Whether some offer of the pending seat, if it were accepted, would let that seat win alone.
bool can_win_by_a_trade(const Rules& rules, const State& state);

/// The game's last auction, which ends the last turn. Rivals bid as if only to beat `seat`. Nobody may have
/// buildings.
class AuctionSolver {
public:
    AuctionSolver(const Rules& rules, const State& opening, Seat seat);

    /// Whether the seat can force a win from this moment of the auction.
    bool wins(const State& state) const;

private:
    bool wins_if_sold(Seat buyer, Money bid) const;
    bool wins(int asked, int bidder, Money high_bid, unsigned passed) const;

    const Rules& rules_;
    State opening_;
    Seat seat_;
    PerSeat<Money> means_;
    mutable std::vector<std::int8_t> known_;
};

struct Odds {
    double win = 0;
    double bankruptcy = 0;
};

/// A seat's odds over every throw and card up to the end of the present turn. Everybody declines deeds and
/// ends the turn at once, and raises debts with mortgages before anything else. A bus or triples go
/// where the seat is safest.
Odds odds_of_turn(const Rules& rules, const State& state, Seat seat, int most_rolls = 3);

}  // namespace parlor::monopoly::testing

// What a seat can be sure of about its rivals' resource cards.
#pragma once

#include <vector>

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// The bank's counts give the rivals' cards as one pile, the table gives the size of each hand, and the
/// memory places some or all of the cards. Every deal that agrees with those three is held possible.
class HiddenHands {
public:
    HiddenHands(const Rules& rules, const View& view, const Memory& memory);
    /// Assumes that the seat sees every hand.
    HiddenHands(const State& state, Seat seat);

    /// Returns the cards of all the rivals together.
    const Cards& total() const { return total_; }
    bool may_hold(Seat rival, const Cards& cards) const;
    /// Returns the most cards of each kind that the rival may hold.
    Cards most_held(Seat rival) const;

    /// Takes the cards from the rival, and rules out the deals in which the rival lacked them.
    void remove(Seat rival, const Cards& cards);
    void add(Seat rival, const Cards& cards);

private:
    /// A Deal places some cards in each hand. The others may lie wherever there is room.
    using Deal = PerSeat<Cards>;

    Cards unplaced(const Deal& deal) const;
    bool allows(const Deal& deal, Seat rival, const Cards& cards) const;

    Cards total_;
    PerSeat<int> sizes_;
    std::vector<Deal> deals_;
};

}  // namespace parlor::catan::bots

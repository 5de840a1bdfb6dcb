// What a seat can be sure of about its rivals' resource cards.
#pragma once

#include "parlor/catan/bots.hpp"

namespace parlor::catan::bots {

/// The bank's counts give the rivals' cards as one pile, the table gives the size of each hand, and the
/// memory places some or all of the cards. Every deal that agrees with those three is held possible.
class HiddenHands {
public:
    HiddenHands(const Rules& rules, const View& view, const Memory& memory);
    /// For a seat that is supposed to see every hand.
    HiddenHands(const State& state, Seat seat);

    /// Of all the rivals together.
    const Cards& total() const { return total_; }
    bool may_hold(Seat rival, const Cards& cards) const;
    /// Of each kind, the most that the rival may hold.
    Cards most_held(Seat rival) const;

    /// Rules out the deals in which the rival lacks the cards.
    void remove(Seat rival, const Cards& cards);
    void add(Seat rival, const Cards& cards);

private:
    /// The cards that are placed in each hand. The others may lie wherever there is room.
    using Deal = PerSeat<Cards>;

    Cards unplaced(const Deal& deal) const;
    bool allows(const Deal& deal, Seat rival, const Cards& cards) const;

    Cards total_;
    PerSeat<int> sizes_;
    FixedVector<Deal, decltype(Memory::guesses)::capacity> deals_;
};

}  // namespace parlor::catan::bots

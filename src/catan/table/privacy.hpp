#pragma once

#include "catan/feed/switches.hpp"
#include "parlor/catan/state.hpp"

namespace parlor::catan {

/// Decides whose cards the screen may show. Play never waits for a hand to be shown.
class Privacy {
public:
    bool open_hands = false;  ///< Someone who watches only bots may set this.

    /// `asked` is the person who must decide now, or Seat::none.
    void follow(const Seating& seating, const PublicState& shown, Seat asked);

    /// Turns up the hand of the person who is `invited`.
    void show_hand();
    /// Every hand lies face down, until `follow` finds that there is nothing to hide.
    void cover() { holder_ = Seat::none; }

    /// Whose hand lies face up at the bottom of the screen, if anyone's.
    Seat holder() const { return holder_; }
    /// Who may turn their hand up now, if anyone.
    Seat invited() const { return invited_; }
    /// Whether someone who must not learn a hand may be looking at the screen.
    bool overlooked() const { return overlooked_; }
    SeatSet sight() const;

private:
    Seat holder_ = Seat::none;
    Seat invited_ = Seat::none;
    bool overlooked_ = false;
    SeatSet open_;
    SeatSet humans_;
    SeatSet ever_human_;  ///< Someone who has handed their seat to a bot may still be looking.
};

}  // namespace parlor::catan

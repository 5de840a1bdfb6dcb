#pragma once

#include "catan/feed/switches.hpp"
#include "parlor/catan/state.hpp"

namespace parlor::catan {

/// Decides whose cards the screen may show.
class Privacy {
public:
    bool open_hands = false;  ///< Someone who watches only bots may set this.

    /// `asked` is the person who must decide now, or Seat::none.
    void follow(const Seating& seating, const PublicState& shown, Seat asked);

    /// The person who is asked has taken the screen.
    void take_screen();
    /// Nobody has the screen, until `follow` finds that there is nothing to hide.
    void cover() { holder_ = Seat::none; }

    /// Whose hand lies at the bottom of the screen, if anyone's.
    Seat holder() const { return holder_; }
    /// Who must take the screen before play goes on, if anyone.
    Seat awaited() const { return awaited_; }
    SeatSet sight() const;

private:
    Seat holder_ = Seat::none;
    Seat awaited_ = Seat::none;
    SeatSet open_;
    SeatSet humans_;
    SeatSet ever_human_;  ///< Someone who has handed their seat to a bot may still be looking.
};

}  // namespace parlor::catan

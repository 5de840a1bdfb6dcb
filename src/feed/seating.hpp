#pragma once

#include "seats/seat_setup.hpp"

namespace parlor {

/// Who plays a game, as one screen knows it. Unlike a Setup it has no seed, which would foretell the dice.
struct Seating {
    std::vector<SeatSetup> seats;  ///< In turn order.
    Switches switches;             ///< Of the whole table.
    bool real_dice = false;
    bool replay = false;
    bool online = false;  ///< The host is reached over a network, and other screens may be playing.
    SeatSet local;        ///< The seats whose decisions are made at this screen.
    SeatSet in_sight;     ///< The seats whose hidden cards this screen is sent.

    const SeatSetup& operator[](Seat seat) const { return seats.at(index(seat)); }
    SeatSet everyone() const { return SeatSet::first(static_cast<int>(seats.size())); }
    bool operator==(const Seating&) const = default;
};

}  // namespace parlor

#pragma once

#include <optional>

#include "feed/seating.hpp"
#include "parlor/core/progress.hpp"
#include "seats/standing.hpp"

namespace parlor {

/// Rises by one with each step of a game, and whenever it goes back or a seat changes hands.
using Revision = std::int64_t;

/// How a game stands, in the terms that all games share.
struct Status {
    Revision revision = 0;
    std::size_t steps = 0;  ///< The length of the game's log.
    Pending pending;
    Progress progress;
    int round = 1;
    Seat turn = Seat::none;
    std::string title;
    Seating seating;
    bool deals_rolls = false;  ///< The rules deal each roll from a deck, which leaves no room for real dice.
    int dice_due = 2;          ///< How many dice the next throw has.
    std::optional<int> seconds_left;         ///< Of a time limit. A replay has it as each turn began.
    Seat undoer = Seat::none;                ///< The local seat whose last action can be taken back.
    Seat thrower = Seat::none;               ///< The local seat that must say what its real dice show.
    PerSeat<StandingOrder> standing_orders;  ///< Those of the local seats.
    std::vector<Standing> standings;         ///< The winner first. Empty until the game is over.

    // These change only at an online table.
    SeatSet asked_early;  ///< The seats that may answer now, though another is pending, and have not yet.
    /// No move can be made here just now: one is on its way, the link is down, or the table is paused.
    bool held_up = false;
    bool hints_allowed = true;
    bool runs_the_table = true;  ///< This screen may change seats, and end the game.

    bool over() const { return pending.kind == Pending::Kind::over; }
    bool operator==(const Status&) const = default;
};

}  // namespace parlor

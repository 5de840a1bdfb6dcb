// How a game of bots went.
#pragma once

#include <algorithm>
#include <optional>
#include <stop_token>

#include "parlor/match/match.hpp"
#include "seats/stalemate.hpp"

namespace parlor {

struct ThinkTime {
    double seconds = 0;
    double longest_seconds = 0;

    void add(const ThinkTime& more) {
        seconds += more.seconds;
        longest_seconds = std::max(longest_seconds, more.longest_seconds);
    }
};

struct PlayoutTerms {
    /// The pace at which a time limit runs out, if it is not the game's `seconds_a_turn`.
    std::optional<double> seconds_a_turn;
    bool no_offers = false;  ///< Every seat is left in peace, which is as if all offers were refused.
    std::stop_token stop;    ///< A game that is stopped has no winner.
};

struct Playout {
    Seat winner = Seat::none;  ///< Seat::none after a stalemate.
    int rounds = 0;
    Progress progress;
    PerSeat<ThinkTime> think;
};

}  // namespace parlor

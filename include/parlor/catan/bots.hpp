// The bots. A bot sees its View and its Memory, and nothing else; the same inputs give the same move.
#pragma once

#include "parlor/catan/event.hpp"
#include "parlor/core/bot.hpp"

namespace parlor::catan {

/// What a seat has learned from the events so far. It is rebuilt from them when a game is loaded.
struct Memory {
    /// One way that the cards could lie. Only a theft between two rivals makes more than one.
    struct Guess {
        PerSeat<Cards> hands;  ///< Without the cards of which nothing is known, such as those of a position.
        float chance = 0;

        bool operator==(const Guess&) const = default;
    };
    /// An offer or counter of this seat's that came to nothing. It stands until either side builds.
    struct Rebuff {
        Terms terms;
        SeatSet by;

        bool operator==(const Rebuff&) const = default;
    };
    /// Terms that this seat has offered, countered with or accepted in this turn.
    struct Quote {
        Terms terms;
        SeatSet to;
        bool stands = true;  ///< No card or piece has moved since.

        bool operator==(const Quote&) const = default;
    };

    FixedVector<Guess, 24> guesses;  ///< One of them is true.
    Developments played;
    PerSeat<int> unplayed_for;  ///< Turns in a row in which a seat could have played a card, and did not.
    PerSeat<int> kept_back;     ///< How many cards it held through the last of them.
    int bought_this_turn = 0;
    bool played_this_turn = false;
    Seat turn = Seat::none;

    int offers_this_turn = 0;
    FixedVector<Rebuff, 16> rebuffs;
    PerSeat<int> refusals;  ///< In a row, of this seat's offers.
    PerSeat<int> refused_in_round;
    FixedVector<Quote, 8> quotes;  ///< The latest ones.
    Terms traded_this_turn;        ///< All that this seat has given and got, with the bank or a rival.

    bool operator==(const Memory&) const = default;
};
static_assert(std::is_trivially_copyable_v<Memory>);

/// Call it for every event, in order, as `seen_by` that seat.
void remember(Memory& memory, Seat seat, const Event& event, const PublicState& after);

/// A legal move for the view's seat, which must be the one to decide.
Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, const Brief& brief);

}  // namespace parlor::catan

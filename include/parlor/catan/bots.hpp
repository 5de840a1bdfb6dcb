// Catan's bots. A bot sees only its View and its Memory, and the same inputs give the same move.
#pragma once

#include <span>

#include "parlor/catan/event.hpp"
#include "parlor/core/bot.hpp"

namespace parlor::catan {

/// What a seat has learned from the events so far. It is rebuilt from them when a game is loaded.
struct Memory {
    /// A Guess is one way that the resource cards could lie. Only a theft between two rivals adds more.
    struct Guess {
        /// The hands omit cards that were never seen, such as those of a starting position.
        PerSeat<Cards> hands;
        float chance = 0;

        bool operator==(const Guess&) const = default;
    };
    /// An offer or counter of this seat's that led to no trade. It is forgotten when either side builds.
    struct RefusedTerms {
        Terms terms;
        SeatSet by;

        bool operator==(const RefusedTerms&) const = default;
    };
    /// Terms that this seat has offered, countered with or accepted in this turn.
    struct Quote {
        Terms terms;
        SeatSet to;
        bool stands = true;  ///< No card or piece has moved since.

        bool operator==(const Quote&) const = default;
    };

    FixedVector<Guess, 24> guesses;  ///< One of the guesses is true.
    Developments played;
    /// Counts the turns in a row in which each seat could have played a development card, and did not.
    PerSeat<int> turns_unplayed;
    /// Counts the development cards that each seat held through the last such turn.
    PerSeat<int> unplayed_cards;
    int bought_this_turn = 0;
    bool played_this_turn = false;
    Seat turn = Seat::none;

    int offers_this_turn = 0;
    FixedVector<RefusedTerms, 16> refused_terms;
    PerSeat<int> refusals;  ///< Counts this seat's offers that each rival has refused in a row.
    PerSeat<int> refused_in_round;
    FixedVector<Quote, 8> quotes;  ///< Only the latest quotes are kept.
    Terms traded_this_turn;        ///< Sums what this seat has given and got, with the bank or a rival.

    bool operator==(const Memory&) const = default;
};
static_assert(std::is_trivially_copyable_v<Memory>);

/// Updates a seat's memory. Call it for every event, in order, as `seen_by` that seat.
void remember(Memory& memory, Seat seat, const Event& event, const PublicState& after);

/// Returns a legal move for the view's seat, which must be the one to decide.
Decision<Action> decide(const Rules& rules, const ViewRef& view, const Memory& memory, const Brief& brief);

/// Weighs the choices of the view's seat as Expert does, whatever the brief's level. There is at least one.
/// A legal move given as `also` is among them, and is weighed with as much care as the best.
Weighing<Action> weigh(const Rules& rules, const ViewRef& view, const Memory& memory, const Brief& brief,
                       const std::optional<Action>& also = std::nullopt);

/// Each seat's chance of winning by Expert's evaluation, with no search. It takes any state, and sees every
/// hand in it.
PerSeat<float> estimate_chances(const Rules& rules, const State& state);

/// Lists every reason that `decide` can give, once each. A save stores a reason's id and finds it here.
std::span<const Reason> all_reasons();

}  // namespace parlor::catan

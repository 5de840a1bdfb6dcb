// The bots. A bot sees its View and its Memory, and nothing else; the same inputs give the same move.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <type_traits>

#include "parlor/core/bot.hpp"
#include "parlor/monopoly/event.hpp"

namespace parlor::monopoly {

/// What one seat may know. The decks are never shuffled ahead, so in this game that is the whole state.
struct View {
    State state;
    Seat seat = Seat::none;
};

/// What a seat has learned from the events so far. It is rebuilt from them when a game is loaded.
struct Memory {
    /// Terms that this seat has put to a rival.
    struct Proposal {
        SquareSet deeds;     ///< The deeds of both sides.
        Money payment = 0;   ///< Cash for the rival; negative if the rival was to pay.
        int jail_cards = 0;  ///< Cards for the rival; negative if the rival was to give them.
    };
    struct Rival {
        FixedVector<Proposal, 6> proposals;  ///< Those made since a deed last changed hands.
        int refusals = 0;                    ///< The rival's refusals since the last trade.
        int asked_in_round = 0;
    };
    /// What this seat has done during one turn, its own or a rival's.
    struct Turn {
        int round = 0;
        Seat mover = Seat::none;
        int offers = 0;
        bool built = false;
        SquareSet mortgaged;
        SquareSet lifted;
        bool sold = false;
        /// The seat has mortgaged a deed, and not yet built or lifted with the cash.
        bool raised_to_invest = false;
        bool negotiated_debt = false;  ///< The seat has negotiated over a debt since its last trade.
        /// The rivals made an offer or a counter, except over the seat's own debt.
        SeatSet approached;
        /// The deeds from the seat's latest trade, if that followed its last roll.
        SquareSet received;

        bool is_now(const State& state) const { return round == state.round && mover == state.turn; }
    };
    struct Sent {
        SquareSet deeds;  ///< The deeds of both sides.
        Seat to = Seat::none;
        int round = 0;
    };

    /// The facts that must stay the same for a quoted price to stand.
    struct Holdings {
        int round = 0;
        Seat mover = Seat::none;
        PerSeat<Player> players;
        PerSquare<std::uint8_t> levels{};
        SquareSet mortgaged;
        std::array<DeckState, 2> decks{};

        bool operator==(const Holdings&) const = default;
    };
    /// The bargaining with one rival over this seat's present debt. Terms are from this seat's side.
    struct DebtTalks {
        int offers = 0;  ///< How many offers and counters the seat has made.
        Offer own_terms;
        /// The rival's latest terms, until the seat offers them back.
        std::optional<Offer> their_terms;
    };

    PerSeat<Rival> rivals;
    PerSeat<DebtTalks> debt_talks;
    FixedVector<Offer, 6> quotes;  ///< The latest offers and counters, all made with `quoted_with`.
    Holdings quoted_with;
    std::array<Sent, 5> latest_offers;  ///< The newest comes first, whatever has happened since.
    Turn latest_turn;                   ///< The latest turn in which the seat did anything that Turn records.
    int last_transfer_round = 1;        ///< When a deed last changed hands.

    Turn turn_in(const State& state) const {
        return latest_turn.is_now(state) ? latest_turn : Turn{state.round, state.turn};
    }
    DebtTalks talks_in(const State& state, Seat rival) const {
        return turn_in(state).negotiated_debt ? debt_talks[rival] : DebtTalks{};
    }
};
static_assert(std::is_trivially_copyable_v<Memory>);

/// The memory that every seat starts with, in a game that begins at this position.
Memory first_memory(const State& start);

/// Whether `remember` does anything with this event: only those about deeds, buildings and offers count.
inline bool is_memorable(const Event& event) {
    return holds_any<event::Bought, event::Built, event::Sold, event::Mortgaged, event::Unmortgaged,
                     event::Offered, event::Traded, event::WentBankrupt>(event);
}

/// Adds an event to the memory of `seat`. Call it for every event, in order.
void remember(Memory& memory, Seat seat, const Event& event, const State& after);

/// A legal move for the view's seat, which must be the one to decide. A routine move has no reason.
Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, const Brief& brief);

/// Weighs the choices of the view's seat as Expert does, whatever the brief's level. There is at least one.
/// A legal move given as `also` is among them, and is weighed with as much care as the best.
Weighing<Action> weigh(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                       const std::optional<Action>& also = std::nullopt);

/// Each seat's chance of winning by Expert's evaluation, with no search. It takes any state.
PerSeat<float> estimate_chances(const Rules& rules, const State& state);

/// Every reason that a bot can give, each once. A saved game stores a reason's id.
std::span<const Reason> all_reasons();

}  // namespace parlor::monopoly

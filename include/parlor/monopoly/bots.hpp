// The bots. A bot sees its View and its Memory, and nothing else; the same inputs give the same move.
#pragma once

#include <array>
#include <optional>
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
        SquareSet deeds;     ///< Of both sides.
        Money payment = 0;   ///< To the rival; negative if the rival was to pay.
        int jail_cards = 0;  ///< Likewise.
    };
    struct Rival {
        FixedVector<Proposal, 6> proposals;  ///< Since a deed last changed hands.
        int refusals = 0;                    ///< Since the last trade with this rival.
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
        bool raised_to_invest =
            false;             ///< It has mortgaged a deed, and not yet built or lifted with the cash.
        bool pleaded = false;  ///< It has bargained over a debt since its last trade.
        SeatSet approached;    ///< With an offer or a counter, other than over its own debt.
        SquareSet received;    ///< In its latest trade, if that came after its own last roll.

        bool is_now(const State& state) const { return round == state.round && mover == state.turn; }
    };
    struct Sent {
        SquareSet deeds;  ///< Of both sides.
        Seat to = Seat::none;
        int round = 0;
    };

    /// What must stay the same for a price to stand.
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
    struct Talks {
        int pleas = 0;  ///< Its offers and counters.
        Offer own_terms;
        std::optional<Offer> their_terms;  ///< Until this seat offers them back.
    };

    PerSeat<Rival> rivals;
    PerSeat<Talks> debt_talks;
    FixedVector<Offer, 6> named;  ///< Its latest offers and counters, all made with `named_with`.
    Holdings named_with;
    std::array<Sent, 5> latest_offers;  ///< The newest first, whatever has happened since.
    Turn latest_turn;                   ///< The latest in which it did any of those things.
    int last_transfer_round = 1;        ///< When a deed last changed hands.

    Turn turn_in(const State& state) const {
        return latest_turn.is_now(state) ? latest_turn : Turn{state.round, state.turn};
    }
    Talks talks_in(const State& state, Seat rival) const {
        return turn_in(state).pleaded ? debt_talks[rival] : Talks{};
    }
};
static_assert(std::is_trivially_copyable_v<Memory>);

/// The memory that every seat starts with, in a game that begins at this position.
Memory first_memory(const State& start);

/// Whether `remember` does anything with this event: only those about deeds, buildings and offers count.
inline bool is_memorable(const Event& event) {
    using std::holds_alternative;
    return holds_alternative<event::Bought>(event) || holds_alternative<event::Built>(event) ||
           holds_alternative<event::Sold>(event) || holds_alternative<event::Mortgaged>(event) ||
           holds_alternative<event::Unmortgaged>(event) || holds_alternative<event::Offered>(event) ||
           holds_alternative<event::Traded>(event) || holds_alternative<event::WentBankrupt>(event);
}

/// Call it for every event, in order. `seat` is whose memory it is.
void remember(Memory& memory, Seat seat, const Event& event, const State& after);

/// A legal move for the view's seat, which must be the one to decide. A routine move has no reason.
Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, const Brief& brief);

}  // namespace parlor::monopoly

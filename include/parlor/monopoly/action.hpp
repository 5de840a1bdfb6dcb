// What a player can do, and what chance can answer.
#pragma once

#include <cstdint>
#include <variant>

#include "parlor/core/play.hpp"
#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly {

/// One side of a trade.
struct Bundle {
    Money cash = 0;
    SquareSet deeds;
    int jail_cards = 0;

    bool empty() const { return cash == 0 && deeds.empty() && jail_cards == 0; }
    bool operator==(const Bundle&) const = default;
};

/// `from` hands `give` to `to`, and receives `get`.
struct Offer {
    Seat from = Seat::none;
    Seat to = Seat::none;
    Bundle give;
    Bundle get;

    /// The same terms, from the side of `to`.
    Offer turned_round() const { return {to, from, get, give}; }
    bool operator==(const Offer&) const = default;
};

enum class Verb : std::uint8_t {
    roll,
    buy,
    decline,
    pass,
    pay_fine,
    use_jail_card,
    pay_debt,
    declare_bankruptcy,
    accept,
    reject,
    done,
    resign,
    end_turn,
    build,
    sell_building,
    sell_all,
    mortgage,
    unmortgage,
    bid,
    offer,
    counter,
    move
};

/// Whether the verb acts on Action::square.
constexpr bool names_square(Verb verb) {
    return verb == Verb::build || verb == Verb::sell_building || verb == Verb::sell_all ||
           verb == Verb::mortgage || verb == Verb::unmortgage;
}

struct Action {
    Verb verb = Verb::roll;
    Square square = no_square;
    Money amount = 0;      ///< The amount of a bid.
    Seat to = Seat::none;  ///< The rival to whom an offer goes.
    Bundle give;           ///< The two sides of an offer or a counter, as the acting seat sees them.
    Bundle get;
    int steps = 0;  ///< How far a `move` goes.

    bool operator==(const Action&) const = default;
};

/// A card, by its place in Board::cards.
struct Drawn {
    Deck deck = Deck::chance;
    int card = 0;

    bool operator==(const Drawn&) const = default;
};

using Outcome = std::variant<Roll, Drawn>;

}  // namespace parlor::monopoly

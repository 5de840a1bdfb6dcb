// Interruptions nest (card, move, rent, debt, trade, bankruptcy, auction), so what is left to do is a stack
// of tasks. The top one is what the game waits for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>

#include "parlor/monopoly/action.hpp"

namespace parlor::monopoly {

/// Why money changes hands.
enum class Cause : std::uint8_t { rent, tax, card, jail_fine, mortgage_fee, salary, pot, estate };

struct Payment {
    Seat payer = Seat::none;  ///< Seat::none is the Bank, on either side.
    Seat payee = Seat::none;
    Money amount = 0;
    Cause cause = Cause::rent;
    Square square = no_square;  ///< The square of a rent or a tax.

    bool operator==(const Payment&) const = default;
};

namespace task {

// Tasks that wait for a seat.

struct StartRoll {
    bool operator==(const StartRoll&) const = default;
};
struct EndTurn {
    bool operator==(const EndTurn&) const = default;
};
struct Buy {
    Square square = no_square;
    bool operator==(const Buy&) const = default;
};
struct Auction {
    Square square = no_square;
    Seat asked = Seat::none;
    Money high_bid = 0;
    Seat bidder = Seat::none;
    PerSeat<bool> passed;
    bool operator==(const Auction&) const = default;
};
struct Debt {
    Payment payment;
    bool operator==(const Debt&) const = default;
};
struct Trade {
    Offer offer;
    int counters_left = 0;
    bool operator==(const Trade&) const = default;
};
/// Mortgaged deeds just received, which `seat` may lift without a second fee.
struct Lift {
    Seat seat = Seat::none;
    SquareSet deeds;
    bool operator==(const Lift&) const = default;
};
/// How far to go after a bus or triples, which State::dice holds.
struct ChooseMove {
    bool operator==(const ChooseMove&) const = default;
};

// Tasks that wait for chance.

struct Throw {
    bool for_utility = false;
    bool operator==(const Throw&) const = default;
};
struct Draw {
    Deck deck = Deck::chance;
    bool operator==(const Draw&) const = default;
};

// Tasks that run by themselves as they reach the top.

/// A payment that is made at once if cash covers it, and otherwise becomes a Debt.
struct Charge {
    Payment payment;
    bool operator==(const Charge&) const = default;
};
struct FinishMove {
    bool roll_again = false;
    bool operator==(const FinishMove&) const = default;
};
struct LeaveJail {
    bool operator==(const LeaveJail&) const = default;
};
struct SellEstate {
    Seat bankrupt = Seat::none;
    SquareSet deeds;
    bool operator==(const SellEstate&) const = default;
};
struct PassTurn {
    bool operator==(const PassTurn&) const = default;
};
/// The second move that the speed die's bonus gives.
struct BonusMove {
    int pips = 0;  ///< The roll's, for a utility's rent. A card may have had other dice thrown since.
    bool operator==(const BonusMove&) const = default;
};

}  // namespace task

using Task =
    std::variant<task::StartRoll, task::EndTurn, task::Buy, task::Auction, task::Debt, task::Trade,
                 task::Lift, task::Throw, task::Draw, task::Charge, task::FinishMove, task::LeaveJail,
                 task::SellEstate, task::PassTurn, task::ChooseMove, task::BonusMove>;

template <class... Types, class Variant>
constexpr bool holds_any(const Variant& variant) {
    constexpr std::uint64_t wanted = ((std::uint64_t{1} << Variant(Types{}).index()) | ...);
    return (wanted >> variant.index() & 1U) != 0;
}

template <class T>
inline constexpr std::size_t task_index = Task(T{}).index();

/// Whether the task runs by itself. Only a sink ever sees a state with such a task on top.
inline bool is_automatic(const Task& task) {
    return holds_any<task::Charge, task::FinishMove, task::LeaveJail, task::SellEstate, task::PassTurn,
                     task::BonusMove>(task);
}

}  // namespace parlor::monopoly

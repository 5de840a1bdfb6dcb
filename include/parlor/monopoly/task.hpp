// Interruptions nest (card, move, rent, debt, trade, bankruptcy, auction), so what is left to do is a stack
// of tasks. The top one is what the game waits for.
#pragma once

#include <array>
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
    Square square = no_square;  ///< For rent and tax.

    bool operator==(const Payment&) const = default;
};

/// What a seat is asked to decide.
enum class Prompt : std::uint8_t { roll, end_turn, buy, bid, debt, trade, lift, none };

/// What all tasks of one type have in common.
struct TaskTraits {
    Prompt prompt = Prompt::none;
    Pending::Kind kind = Pending::Kind::decision;
    bool for_mover = true;  ///< Otherwise the task names the seat that it waits for.
    bool automatic = false;
};

namespace task {

// Tasks that wait for a seat.

struct StartRoll {
    static constexpr TaskTraits traits{Prompt::roll};
    bool operator==(const StartRoll&) const = default;
};
struct EndTurn {
    static constexpr TaskTraits traits{Prompt::end_turn};
    bool operator==(const EndTurn&) const = default;
};
struct Buy {
    static constexpr TaskTraits traits{Prompt::buy};
    Square square = no_square;
    bool operator==(const Buy&) const = default;
};
struct Auction {
    static constexpr TaskTraits traits{.prompt = Prompt::bid, .for_mover = false};
    Square square = no_square;
    Seat asked = Seat::none;
    Money high_bid = 0;
    Seat bidder = Seat::none;
    PerSeat<bool> passed;
    bool operator==(const Auction&) const = default;
};
struct Debt {
    static constexpr TaskTraits traits{.prompt = Prompt::debt, .for_mover = false};
    Payment payment;
    bool operator==(const Debt&) const = default;
};
struct Trade {
    static constexpr TaskTraits traits{.prompt = Prompt::trade, .for_mover = false};
    Offer offer;
    int counters_left = 0;
    bool operator==(const Trade&) const = default;
};
/// Mortgaged deeds just received, which `seat` may lift without a second fee.
struct Lift {
    static constexpr TaskTraits traits{.prompt = Prompt::lift, .for_mover = false};
    Seat seat = Seat::none;
    SquareSet deeds;
    bool operator==(const Lift&) const = default;
};

// Tasks that wait for chance.

struct Throw {
    static constexpr TaskTraits traits{.kind = Pending::Kind::dice};
    bool for_utility = false;
    bool operator==(const Throw&) const = default;
};
struct Draw {
    static constexpr TaskTraits traits{.kind = Pending::Kind::card};
    Deck deck = Deck::chance;
    bool operator==(const Draw&) const = default;
};

// Tasks that run by themselves as they reach the top. Only a sink sees a state with one on top.

/// Paid at once if cash covers it; otherwise it becomes a Debt.
struct Charge {
    static constexpr TaskTraits traits{.automatic = true};
    Payment payment;
    bool operator==(const Charge&) const = default;
};
struct FinishMove {
    static constexpr TaskTraits traits{.automatic = true};
    bool roll_again = false;
    bool operator==(const FinishMove&) const = default;
};
struct LeaveJail {
    static constexpr TaskTraits traits{.automatic = true};
    bool operator==(const LeaveJail&) const = default;
};
struct SellEstate {
    static constexpr TaskTraits traits{.automatic = true};
    Seat bankrupt = Seat::none;
    SquareSet deeds;
    bool operator==(const SellEstate&) const = default;
};
struct PassTurn {
    static constexpr TaskTraits traits{.automatic = true};
    bool operator==(const PassTurn&) const = default;
};

}  // namespace task

using Task = std::variant<task::StartRoll, task::EndTurn, task::Buy, task::Auction, task::Debt, task::Trade,
                          task::Lift, task::Throw, task::Draw, task::Charge, task::FinishMove,
                          task::LeaveJail, task::SellEstate, task::PassTurn>;

inline constexpr std::array traits_by_task_index = []<class... Types>(const std::variant<Types...>&) {
    return std::array{Types::traits...};
}(Task{});

inline TaskTraits task_traits(const Task& task) {
    return traits_by_task_index[task.index()];
}

}  // namespace parlor::monopoly

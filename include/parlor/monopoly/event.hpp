// What happened, in the order that a viewer should see it. All of it is public.
#pragma once

#include <cstdint>
#include <variant>

#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly {

/// How a rent was arrived at: `base` times `multiplier`.
struct Rent {
    enum class Basis : std::uint8_t { bare, full_group, houses, hotel, railroads, utilities };

    Basis basis = Basis::bare;
    int count = 0;   ///< Houses, or railroads or utilities owned.
    Money base = 0;  ///< For a utility, the roll.
    int multiplier = 1;
    bool by_card = false;

    Money amount() const { return base * multiplier; }
};

namespace event {

struct TurnStarted {
    Seat seat;
};
struct Rolled {
    Seat seat;
    Roll roll;
    bool for_utility;
};
struct Moved {
    /// `ordinary` is by the dice or a card. After a bus or triples the player chose the steps.
    enum class By : std::uint8_t { ordinary, bus, triples, bonus };
    Seat seat;
    Square from;
    int steps;  ///< Negative when moving back.
    By by = By::ordinary;
};
/// The speed die's bonus finds no deed to go to, so the token stays.
struct NoBonusMove {
    Seat seat;
};
/// With a first salary, the player has begun to throw the speed die, or may now buy, or both.
struct FirstLapDone {
    Seat seat;
};
/// The player is on an unowned deed, and may not buy during the first lap. The Bank keeps it.
struct TooSoonToBuy {
    Seat seat;
    Square square;
};
struct CardDrawn {
    Seat seat;
    Drawn drawn;
};
struct Reshuffled {
    Deck deck;
};
struct RentDue {
    Seat seat;
    Square square;
    Rent rent;
};
/// The deed is mortgaged, or its owner is jailed and may not collect.
struct RentWaived {
    Seat seat;
    Square square;
};
struct Paid {
    Payment payment;
};
struct DebtOpened {
    Payment payment;
};
struct Bought {
    Seat seat;
    Square square;
    Money price;
    bool at_auction;
};
struct Declined {
    Seat seat;
    Square square;
};
struct Jailed {
    Seat seat;
    Square from;
    bool for_doubles;
};
struct StayedInJail {
    Seat seat;
};
struct Released {
    enum class By : std::uint8_t { doubles, fine, card };
    Seat seat;
    By by;
};
/// The street rose by one level.
struct Built {
    Seat seat;
    Square square;
    Money cost;
};
/// `levels` buildings left this street, or its whole group.
struct Sold {
    Seat seat;
    Square square;
    int levels;
    Money refund;
};
struct Mortgaged {
    Seat seat;
    Square square;
    Money amount;
};
struct Unmortgaged {
    Seat seat;
    Square square;
    Money cost;
};
struct AuctionOpened {
    Square square;
};
struct BidPlaced {
    Seat seat;
    Money amount;
};
struct Passed {
    Seat seat;
};
struct Unsold {
    Square square;
};
struct Offered {
    Offer offer;
    bool counter;
};
struct Traded {
    Offer offer;
};
struct Rejected {
    Offer offer;
};
/// `seat` now owns the whole of a group of streets, of which `square` is the first.
struct GroupCompleted {
    Seat seat;
    Square square;
};
struct WentBankrupt {
    Seat seat;
    Seat heir;  ///< Who takes the deeds; Seat::none for the Bank.
    bool resigned;
};
/// The time is up, and this round is the last.
struct TimeCalled {};
struct GameOver {
    enum class By : std::uint8_t { last_player, round_limit, agreement, time_limit, net_worth_goal };
    Seat winner;
    By by;
};

}  // namespace event

using Event =
    std::variant<event::TurnStarted, event::Rolled, event::Moved, event::CardDrawn, event::Reshuffled,
                 event::RentDue, event::RentWaived, event::Paid, event::DebtOpened, event::Bought,
                 event::Declined, event::Jailed, event::StayedInJail, event::Released, event::Built,
                 event::Sold, event::Mortgaged, event::Unmortgaged, event::AuctionOpened, event::BidPlaced,
                 event::Passed, event::Unsold, event::Offered, event::Traded, event::Rejected,
                 event::GroupCompleted, event::WentBankrupt, event::GameOver, event::NoBonusMove,
                 event::FirstLapDone, event::TooSoonToBuy, event::TimeCalled>;

using EventSink = Sink<Event, State>;

}  // namespace parlor::monopoly

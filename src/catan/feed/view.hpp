// What a screen may know of a game of Magpie Isle.
#pragma once

#include "catan/rules/edition.hpp"
#include "parlor/catan/event.hpp"

namespace parlor::catan {

/// The public state once, and a hand for each seat that is in sight.
struct TableView : PublicState {
    PerSeat<std::optional<Hand>> hands;

    /// The seat's hand must be in sight.
    View of(Seat seat) const { return {*this, seat, hands[seat].value()}; }
    bool operator==(const TableView&) const = default;
};

/// Whether the event belongs to a bargain, and moves no card.
inline bool is_haggling(const Event& event) {
    return std::holds_alternative<event::Offered>(event) || std::holds_alternative<event::Answered>(event) ||
           std::holds_alternative<event::OfferClosed>(event);
}

struct TableTypes {
    using Rules = catan::Rules;
    using Content = Edition;
    using Action = catan::Action;
    using Event = catan::Event;
    using View = TableView;
    // A table of this game asks for nothing but hints.
    using Question = std::monostate;
    using Answer = std::monostate;

    static bool playing(const View& /*view*/, Seat /*seat*/) { return true; }
};

}  // namespace parlor::catan

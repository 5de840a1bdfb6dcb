// Checks on a running game that share no code with the engine's own `find_fault`.
#pragma once

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::testing {

/// Keeps its own books from the events. Each check throws a std::logic_error that names what is wrong.
class Auditor : public EventSink {
public:
    Auditor(const Rules& rules, const State& start);

    void on_event(const Event& event, const State& after) override;

    /// Call it after every action and outcome.
    void audit(const State& state) const;

private:
    void book(const Payment& payment);
    void book(const Offer& offer);
    void book(const event::CardDrawn& drawn);
    void credit(Seat seat, Money amount);
    void audit_holdings(const State& state) const;
    void audit_cards(const State& state) const;
    void audit_choices(const State& state) const;

    const Rules& rules_;
    PerSeat<Money> cash_;
    Money pot_ = 0;
    SeatSet lapped_;
    int levels_ = 0;
    std::array<std::uint16_t, 2> drawn_{};  ///< A bit for each card that is out of its deck.
};

}  // namespace parlor::monopoly::testing

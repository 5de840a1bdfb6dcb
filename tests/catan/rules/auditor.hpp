#pragma once

#include "parlor/catan/rules.hpp"

namespace parlor::catan::testing {

/// Keeps its own books from the events of a new game, and throws a std::logic_error where the state differs.
class Auditor : public EventSink {
public:
    Auditor(const Rules& rules, const State& start) : rules_(rules), deck_(start.deck) {}

    void on_event(const Event& event, const State& after) override;

    /// Call it after every action and outcome.
    void audit(const State& state) const;

private:
    void hand_over(Seat from, Seat to, const Cards& cards);
    int points_in_sight(Seat seat) const;
    bool is_spared(Seat seat) const;
    void audit_turn(const event::TurnStarted& turn, const State& after);
    void audit_robber(const event::RobberMoved& move, const State& after) const;
    void audit_cards(const State& state) const;
    void audit_pieces(const State& state) const;
    void audit_points(const State& state) const;

    const Rules& rules_;
    Developments deck_;
    PerSeat<Hand> hands_;
    PerSeat<Player> players_;
    IdMap<Award, SeatSet, 2> holders_;
    Seat roller_ = Seat::none;
    bool partner_is_next_ = false;
    bool adjourned_ = false;
};

}  // namespace parlor::catan::testing

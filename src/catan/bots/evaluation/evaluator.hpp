// The evaluation function: each player's chance of winning, if the current turn ended now.
#pragma once

#include "catan/bots/evaluation/prospects.hpp"
#include "catan/bots/style.hpp"

namespace parlor::catan::bots {

/// An evaluated state. A player's odds of winning are proportional to the exponential of their strength.
struct Position {
    State state;
    PerSeat<Prospects> prospects;
    PerSeat<float> strengths;
    Terms traded;  ///< Sums the current player's known trades in this turn.

    float chance_of(Seat seat) const;
    PerSeat<float> chances() const;
};

class Evaluator {
public:
    Evaluator(const Rules& rules, const Style& style) : rules_(rules), style_(style), cache_(rules) {}

    const Rules& rules() const { return rules_; }
    const BoardCache& board_cache() const { return cache_; }

    Position evaluate(const State& state) const;

    /// Returns a cheap score for ranking the places for the current player's next road.
    float road_priority(const Position& position, Edge edge) const;

    // Each of these updates a position after one kind of change to its state, and evaluates only what
    // changed.
    void hand_changed(Position& position, Seat seat) const;
    /// The current player made the change, and their hand may have changed too.
    void board_changed(Position& position, bool settlement_or_city) const;
    void robber_moved(Position& position, Hex from) const;

private:
    const Rules& rules_;
    const Style& style_;
    BoardCache cache_;
};

/// Turns strengths into chances. `unassigned` is a weight that goes to no seat, where the strongest has 1.
PerSeat<float> softmax(const PerSeat<float>& strengths, int seats, float unassigned = 0);

/// Converts a chance to log odds, in which a leader's gain can be compared with a trailing player's.
float log_odds(float chance);

}  // namespace parlor::catan::bots

// The evaluation function: each player's chance of winning, if the current turn ended now.
#pragma once

#include "catan/bots/evaluation/prospects.hpp"
#include "catan/bots/style.hpp"
#include "parlor/catan/action.hpp"

namespace parlor::catan::bots {

/// An evaluated state. A player's odds of winning are proportional to the exponential of their strength.
struct Position {
    State state;
    PerSeat<Prospects> prospects;
    PerSeat<CornerSet> surveyed;  ///< The corners on which each seat's sites depend.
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

    // Each of these updates a position after one kind of change to its state, and evaluates only what
    // changed.
    void hand_changed(Position& position, Seat seat) const;
    /// The current player has built a piece or played a knight, and their hand may have changed too.
    void board_changed(Position& position, const Action& step) const;
    /// This also moves the robber, which may go `off_the_island`.
    void move_robber(Position& position, Hex to) const;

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

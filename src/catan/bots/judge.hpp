// Who is how likely to win, if the turn that is under way ended now.
#pragma once

#include "catan/bots/prospects.hpp"
#include "catan/bots/style.hpp"

namespace parlor::catan::bots {

/// A state with each player's strength: their odds of winning go with its exponential.
struct Position {
    State state;
    PerSeat<Prospects> prospects;
    PerSeat<float> strengths;
    Terms traded;  ///< All that the player whose turn it is has traded in it, as far as that is known.

    float chance_of(Seat seat) const;
    PerSeat<float> chances() const;
};

class Judge {
public:
    Judge(const Rules& rules, const Style& style) : rules_(rules), style_(style), atlas_(rules) {}

    const Rules& rules() const { return rules_; }
    const Atlas& atlas() const { return atlas_; }

    Position position(const State& state) const;

    /// A rough figure by which to rank the places for the next road of the player whose turn it is.
    float glance_at_road(const Position& position, Edge edge) const;

    // Each brings a position up to date after a change to its state, and does no more work than that needs.
    void hand_changed(Position& position, Seat seat) const;
    /// By the player whose turn it is, whose hand may have changed too.
    void board_changed(Position& position, bool settlement_or_city) const;
    void robber_moved(Position& position, Hex from) const;

private:
    const Rules& rules_;
    const Style& style_;
    Atlas atlas_;
};

/// A chance as log odds, in which gains can be compared between a player ahead and one behind.
float log_odds(float chance);

}  // namespace parlor::catan::bots

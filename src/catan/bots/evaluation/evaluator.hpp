// The evaluation function: each player's chance of winning, if the current turn ended now.
#pragma once

#include <vector>

#include "catan/bots/evaluation/features.hpp"
#include "catan/bots/style.hpp"
#include "parlor/catan/action.hpp"

namespace parlor::catan::bots {

/// An evaluated state. A player's odds of winning are proportional to the exponential of their strength.
struct Position {
    State state;
    PerSeat<Prospects> prospects;
    PerSeat<CornerSet> surveyed;  ///< The corners on which each seat's sites depend.
    PerSeat<std::uint64_t> keys;  ///< Each seat's `lasting_key`, under Expert's network.
    PerSeat<float> strengths;
    Stage stage = Stage::ending;
    Terms traded;  ///< Sums the current player's known trades in this turn.

    float chance_of(Seat seat) const;
    PerSeat<float> chances() const;
};

/// One thread at a time may use it.
class Evaluator {
public:
    Evaluator(const Rules& rules, const Style& style);

    const Rules& rules() const { return rules_; }
    const BoardCache& board_cache() const { return cache_; }

    Position evaluate(const State& state, Stage stage = Stage::ending) const;
    /// The seat's strength without the network's correction.
    float base_strength(const Position& position, Seat seat) const;
    Subject subject_of(const Position& position, Seat seat) const {
        return {rules_, cache_, position.state, seat, position.prospects[seat], position.stage};
    }

    // Each of these updates a position after one kind of change to its state, and evaluates only what
    // changed.
    void hand_changed(Position& position, Seat seat) const;
    /// The current player has built a piece or played a knight, and their hand may have changed too.
    void board_changed(Position& position, const Action& step) const;
    void card_drawn(Position& position) const;
    /// This also moves the robber, which may go `off_the_island`.
    void move_robber(Position& position, Hex to) const;

private:
    struct LastingSums {
        learning::Sums sums;
        std::uint64_t key = 0;
    };

    void survey(Position& position, const Occupancy& occupancy, Seat seat) const;
    float correction(const Position& position, Seat seat) const;

    const Rules& rules_;
    const Style& style_;
    BoardCache cache_;
    /// A search meets the same pieces again and again. It is empty unless the network is Expert's.
    mutable std::vector<LastingSums> lasting_;
};

/// Converts a chance to log odds, in which a leader's gain can be compared with a trailing player's.
float log_odds(float chance);

}  // namespace parlor::catan::bots

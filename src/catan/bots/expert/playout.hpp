// Plays a whole state on by the real rules, with the network choosing for every seat.
#pragma once

#include "catan/bots/evaluation/evaluator.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::bots {

inline constexpr SearchLimits playout_limits{.steps = 3, .width = 1, .roads = 2};

/// Each seat's chance after each sum of the dice, and its mean. The bank is taken to pay in full.
struct RollChances {
    std::array<PerSeat<float>, 13> after{};
    PerSeat<float> mean;
};

/// The dice must be due, and the position at Stage::building. It is left as it was.
RollChances roll_chances(const Evaluator& evaluator, Position& position);

/// Every step does nothing once the game is over.
class Playout {
public:
    /// The opening must be over, and no offer open. Playouts with one `seed` meet the same dice.
    Playout(const Evaluator& evaluator, const State& start, bool trading, std::uint64_t seed);

    /// Plays up to the moment at which the dice have paid out, or called the robber.
    void roll();
    /// Plays up to the moment at which the current player would end the turn.
    void finish_turn();
    /// The same, with this move of the pending seat's first, a wider search, and no trade with a rival.
    void finish_turn_with(const Action& first, SearchLimits limits = playout_limits);
    void finish_turn_alone(SearchLimits limits);
    void pass_turn();

    const Position& position() const { return position_; }
    /// What dice and cards have added to each seat's chance so far, beyond what was to be expected.
    const PerSeat<float>& luck() const { return luck_; }
    /// The seat's chance now, less its luck. It has the same mean as the chance, and varies far less.
    float steady_chance(Seat seat) const { return position_.chance_of(seat) - luck_[seat]; }

private:
    State& state() { return position_.state; }
    void evaluate_at(Stage stage);
    void play_turn(SearchLimits limits, bool trading);
    void build(SearchLimits limits);
    bool knight_beats(float chance);
    void settle_interruptions();
    template <class Kind>
    void draw_from(Pile<Kind> pile, Seat other);

    const Evaluator& evaluator_;
    const Rules& rules_;
    Position position_;
    bool trading_;
    Random dice_;
    Random cards_;
    PerSeat<float> luck_;
};

}  // namespace parlor::catan::bots

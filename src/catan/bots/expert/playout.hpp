// Plays a whole state on by the real rules, with the network choosing for every seat.
#pragma once

#include "catan/bots/expert/spread_dice.hpp"
#include "catan/bots/planning/beam_search.hpp"

namespace parlor::catan::bots {

/// Every step does nothing once the game is over.
class Playout {
public:
    /// The opening must be over, and no offer open. Playouts with one `series` and `number` meet the same
    /// dice.
    Playout(const Evaluator& evaluator, const State& start, bool trading, std::uint64_t series,
            int number = 0);

    /// Plays up to the moment at which the dice have paid out, or called the robber.
    void roll();
    /// Plays up to the moment at which the current player would end the turn.
    void finish_turn();
    /// The same, starting with the plan, and with no trade with a rival. `traded` is not to be undone.
    void finish_turn_with(const Plan& plan, const Terms& traded = {});
    /// Takes a move of the pending seat's, which must not be an offer or the end of the turn.
    void take(const Action& action);
    /// Does nothing more in this turn.
    void give_up_turn() { evaluate_at(Stage::ending); }
    void pass_turn();

    const Position& position() const { return position_; }
    /// What dice and cards have added to each seat's chance so far, beyond what was to be expected.
    const PerSeat<float>& luck() const { return luck_; }
    /// The seat's chance now, less its luck. It has the same mean as the chance, and varies far less.
    float steady_chance(Seat seat) const { return position_.chance_of(seat) - luck_[seat]; }

private:
    State& state() { return position_.state; }
    void evaluate_at(Stage stage);
    void play_turn(bool trading);
    void build();
    bool knight_beats(float chance);
    void settle_interruptions();
    template <class Kind>
    void draw_from(Pile<Kind> pile, Seat other);

    const Evaluator& evaluator_;
    const Rules& rules_;
    Position position_;
    bool trading_;
    SpreadDice dice_;
    Random cards_;
    PerSeat<float> luck_;
};

}  // namespace parlor::catan::bots

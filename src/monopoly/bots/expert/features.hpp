// A position as the inputs of Expert's network. Each player is described from their own side, with the rivals
// summed up, so the same inputs serve two to six players. A change here needs a new network.
#pragma once

#include "learning/network.hpp"
#include "monopoly/bots/evaluation/evaluation.hpp"

namespace parlor::monopoly::bots {

inline constexpr int street_groups = group_count - 2;
inline constexpr int player_inputs = 68;
inline constexpr int group_inputs = 12;
inline constexpr learning::Shape network_shape{.inputs = player_inputs + group_inputs * street_groups,
                                               .width = learning::wide};

/// What the inputs need to know of a board and its options. Money is counted in `unit`s, which make the deeds
/// of an edited board cost as much as the usual ones.
struct BoardFigures {
    explicit BoardFigures(const Rules& rules);

    struct Group {
        SquareSet streets;
        float income = 0;  ///< With `best_level` houses a street.
        float cost = 0;    ///< Of those houses.
    };
    std::array<Group, street_groups> groups;  ///< In the order of the board.
    SquareSet railroads;
    SquareSet utilities;
    float unit = 1;
    EvalWeights weights;
};

class Features {
public:
    using Room = learning::InputWriter<network_shape.inputs>::Room;

    /// `state.turn` is taken to be about to roll. At least two players must be left.
    Features(const Rules& rules, const BoardFigures& board, const State& state);

    SeatSet playing() const { return playing_; }
    /// The strength that Hard's evaluation gives the seat. The network learns what to add to it.
    float base(Seat seat) const { return exponent_ * seats_[seat].log_worth; }
    learning::Inputs inputs(Seat seat, Room& room) const;

private:
    using Writer = learning::InputWriter<network_shape.inputs>;

    struct Summary {
        float log_worth = 0;
        float net_worth = 0;
        float funds = 0;
        float raisable = 0;
        float mortgages = 0;
        float income = 0;         ///< As the deeds stand.
        float funded_income = 0;  ///< With all funds invested.
        float later_income = 0;   ///< With some salaries more.
        float full_income = 0;    ///< With funds to spare.
        // The next roll.
        float rent_to_pay = 0;
        float rent_to_get = 0;
        float risk_of_selling = 0;
        float risk_of_bankruptcy = 0;
        // The income of the best group that a trade with one rival would complete, and that two could swap.
        float best_purchase = 0;
        float best_swap = 0;
        float other_side_of_swap = 0;
        float rivals_swap = 0;  ///< The best that two rivals could swap without this seat.
        int partners = 0;
        int turns_to_wait = 0;
    };

    void summarise_holdings();
    void summarise_next_rolls();
    void summarise_trades();
    void note_pair(Seat one, Seat other);
    /// The group's income with the houses that the seat could pay for.
    float income_within_reach(const BoardFigures::Group& group, Seat seat) const;

    void write_table(Writer& writer) const;
    void write_own(Writer& writer, Seat seat) const;
    void write_rivals(Writer& writer, Seat seat) const;
    /// Adds to the first `size` inputs of the room, and returns how many there are then.
    std::size_t write_groups(Room& room, std::size_t size, Seat seat) const;

    const Rules& rules_;
    const BoardFigures& board_;
    const State& state_;
    SeatSet playing_;
    SquareSet unowned_;
    float rounds_left_ = 0;
    float exponent_ = 0;
    PerSquare<float> rents_{};
    std::array<SeatSet, street_groups> holders_{};
    std::array<float, street_groups> levels_{};  ///< From 0 for none to 1 for hotels.
    PerSeat<Summary> seats_;
};

}  // namespace parlor::monopoly::bots

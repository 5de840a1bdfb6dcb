// Wins by building and buying alone, once the dice and the rivals' cards have had their say.
#pragma once

#include "catan/bots/winning/payment.hpp"

namespace parlor::catan::bots {

/// What a player lacks, and what the deck is sure to give toward it.
struct Target {
    int points = 0;
    int blanks = 0;  ///< The most cards in the deck that are no points. At worst, they are all drawn first.
};

/// It serves for one board, with any cards, and gets quicker as it is used.
class Finisher {
public:
    Finisher(const Rules& rules, const PublicState& board, Seat seat);

    /// Of a way to score the points. With free roads to lay and no use for them, it is the action after them.
    std::optional<Action> first_action(const Means& means, Target target);

    /// False if the points are beyond the hand, even with so many more cards of the player's choice.
    bool is_in_reach(const Cards& hand, int more_cards, Target target);

private:
    /// A way to make up the points.
    struct Recipe {
        LayoutGoal goal;
        Extras extras;
        int most_roads = 0;  ///< That the cards might also run to.
    };

    /// Whether `test` holds for some recipe that the means, with `more_cards`, might pay for.
    template <class Test>
    bool any_recipe(const Means& means, int more_cards, Target target, const Test& test) const;

    const Rules& rules_;
    Player player_;
    int deck_size_;
    bool holds_award_;
    bool deserves_award_;  ///< Only a position can give the award to a road that the next piece loses it.
    Layouts layouts_;
};

}  // namespace parlor::catan::bots

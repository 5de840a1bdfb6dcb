// Searches for a win by building and buying alone, with no roll, theft or discard still to come.
#pragma once

#include "catan/bots/winning/payment.hpp"

namespace parlor::catan::bots {

/// The points that a player lacks, and the worst case for drawing them from the deck.
struct Target {
    int points = 0;
    /// At most this many cards in the deck are not points. At worst, they are all drawn first.
    int non_points = 0;
};

/// One BuildSearch serves one board with any hand, and caches the layouts that it finds.
class BuildSearch {
public:
    BuildSearch(const Rules& rules, const PublicState& board, Seat seat, Effort& effort);

    /// Returns the first action of a way to score the points. If the win needs none of the free roads, it
    /// returns the action after them.
    std::optional<Action> first_action(const Funds& funds, Target target);

    /// Returns false if the hand cannot score the points, even with `more_cards` of the player's choice.
    bool is_in_reach(const Cards& hand, int more_cards, Target target);

private:
    /// One combination of purchases that makes up the points.
    struct Combination {
        LayoutGoal goal;
        OtherPurchases others;
        int most_roads = 0;  ///< The remaining cards might pay for this many roads.
    };

    /// Whether `test` holds for some combination that the funds, with `more_cards`, might pay for.
    template <class Test>
    bool any_combination(const Funds& funds, int more_cards, Target target, const Test& test) const;

    const Rules& rules_;
    Effort& effort_;
    Player player_;
    int deck_size_;
    bool holds_award_;
    /// This differs from `holds_award_` only in a starting position that gives the award to the wrong road.
    bool deserves_award_;
    Layouts layouts_;
};

}  // namespace parlor::catan::bots

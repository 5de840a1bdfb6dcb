#pragma once

#include "catan/bots/winning/hidden_hands.hpp"

namespace parlor::catan::bots {

/// A moment of a turn, as the player whose turn it is knows it.
struct KnownState {
    KnownState(const Rules& rules, const View& view, const Memory& memory);
    /// Assumes that the player sees every card.
    KnownState(const State& world, Seat seat);

    void roll(const Rules& rules, Roll dice);
    /// The terms are from the player's side.
    void trade(Seat partner, const Terms& terms);

    State state;  ///< Of the hands, only the player's own is meaningful.
    HiddenHands rivals;
    int non_points = 0;  ///< This has the same meaning as in Target.
    Cards discardable;   ///< Unseen discards could take at most these cards from the rivals.
};

}  // namespace parlor::catan::bots

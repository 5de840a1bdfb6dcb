// Draws a fair roll, development card or stolen card.
#pragma once

#include "parlor/catan/state.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

inline int random_roll_id(const PublicState& state, Random& random) {
    if (state.rolls_used.empty()) return random.below(36);
    const RollSet left = RollSet::all() - state.rolls_used;
    return left.nth(random.below(left.size()));
}

inline Development random_development(const State& state, Random& random) {
    return state.deck.nth(random.below(state.deck_size));
}

/// A theft must be pending.
inline Resource random_theft(const State& state, Random& random) {
    const Cards& cards = state.hands[state.tasks.back().seat].cards;
    return cards.nth(random.below(cards.size()));
}

}  // namespace parlor::catan

// Random positions in which seat 0, whose turn it is, is a few points from the target.
#pragma once

#include "parlor/catan/state.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::testing {

/// What a position is made to turn on. Any of them may turn on the others too.
enum class Motif : std::uint8_t {
    purchases,
    roads,
    harbors,
    cuts,
    short_bank,
    deck,
    free_roads,
    robber,
    discard,
    before_roll,
    protection
};
inline constexpr int motif_count = 11;

struct Endgame {
    Rules rules;
    State state;
};

/// With no number of seats, it picks one. The map, the friendly robber and being a partner are by chance.
Endgame random_endgame(Motif motif, Random& random, int seats = 0);

/// So many cards of random kinds, as far as the pile has them.
Cards draw_cards(Cards pile, int count, Random& random);

}  // namespace parlor::catan::testing

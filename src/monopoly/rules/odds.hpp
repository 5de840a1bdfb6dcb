// How often tokens land where, worked out from the board and its cards.
#pragma once

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly {

inline constexpr float rolls_a_turn = 1 + 1.F / 6 + 1.F / 36;

/// The chance that two dice show this sum.
constexpr float chance_of_sum(int pips) {
    return static_cast<float>(pips < 7 ? pips - 1 : 13 - pips) / 36;
}

/// What Board::landings should hold, from the squares and cards.
PerSquare<float> landing_odds(const Board& board);

/// The landings on each square in the next turn from `from`: the first roll exactly, the rest on average.
PerSquare<float> next_turn_odds(const Board& board, Square from);

}  // namespace parlor::monopoly

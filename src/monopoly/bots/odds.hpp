// How often tokens land where, worked out from the board and its cards.
#pragma once

#include <array>

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly::bots {

template <class T>
using PerSquare = std::array<T, square_count>;

inline constexpr float rolls_a_turn = 1 + 1.F / 6 + 1.F / 36;

/// The chance that two dice show this sum.
constexpr float chance_of_sum(int pips) {
    return static_cast<float>(pips < 7 ? pips - 1 : 13 - pips) / 36;
}

/// The landings on each square in one turn of one player, in the long run. Doubles make them sum to over 1.
const PerSquare<float>& landing_odds(const Board& board);

/// The landings on each square in the next turn from `from`: the first roll exactly, the rest on average.
PerSquare<float> next_turn_odds(const Board& board, const PerSquare<float>& long_run, Square from);

}  // namespace parlor::monopoly::bots

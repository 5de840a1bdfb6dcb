// How often tokens land where, worked out from the board and its cards.
#pragma once

#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly {

inline constexpr float rolls_a_turn = 1 + 1.F / 6 + 1.F / 36;

/// The chance that two dice show this sum.
constexpr float chance_of_sum(int pips) {
    return static_cast<float>(pips < 7 ? pips - 1 : 13 - pips) / 36;
}

/// What Board::landings should hold, from the squares and cards.
PerSquare<float> landing_odds(const Board& board);

/// What Board::speed_landings should hold. The choice after a bus or triples is taken to be random.
PerSquare<float> speed_landing_odds(const Board& board);

/// Where a card that is drawn on this square sends the token; the square itself if it moves nothing.
Square card_destination(const Board& board, Square from, const Card& card);

/// The seat's landings on each square in one roll from `from`. With the speed die, it takes the bus to the
/// lowest rent, and triples lead to none.
PerSquare<float> next_roll_odds(const Rules& rules, const State& state, Seat seat, Square from);

/// The seat's landings on each square in its next turn: the first roll exactly, the rest on average.
PerSquare<float> next_turn_odds(const Rules& rules, const State& state, Seat seat);

}  // namespace parlor::monopoly

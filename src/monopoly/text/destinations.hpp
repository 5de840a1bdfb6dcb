// The squares that a bus or triples lets a player choose from.
#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// It is empty unless the state waits for a `move`.
SquareSet destinations(const TableView& state);
/// The move that takes the player whose turn it is to this square.
Action move_to(const TableView& state, Square square);

struct Prospect {
    enum class Kind : std::uint8_t { plain, gain, loss };

    Message words;  ///< A few, such as "Rent of $28".
    Kind kind = Kind::plain;
    Money wages = 0;  ///< Those that the move collects on its way.
};

/// What a move to one of the `destinations` would bring.
Prospect prospect_of(const GameInfo& game, const TableView& state, Square square);

}  // namespace parlor::monopoly

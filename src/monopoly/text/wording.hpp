// Phrases that the log and the panels share.
#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// "Tea Dock, $50 and a jail card"; "nothing" if it is empty.
std::string describe(const GameInfo& game, const TableView& state, const Bundle& bundle);

/// What giving `out` for `in` means for a seat, beyond the obvious: "completes Gold"; empty if nothing.
std::string consequences(const GameInfo& game, const TableView& state, Seat seat, const Bundle& out,
                         const Bundle& in);

/// "rent on Tea Dock", "the jail fine".
std::string purpose(const GameInfo& game, const Payment& payment);

/// "2 houses", "a hotel", "no buildings".
std::string buildings_text(const GameInfo& game, const TableView& state, Square street);

/// The buildings that `more` has on these streets beyond those of `fewer`: "2 houses and 1 hotel"; empty if
/// none. From a bare street to a hotel is one hotel, without the houses on the way.
std::string buildings_between(const GameInfo& game, const TableView& fewer, const TableView& more,
                              SquareSet streets);

/// What landing on a square without a deed does.
std::string explain_square(const GameInfo& game, const TableView& state, Square square);

/// The pending seat's move as a hint words it: "Buy Tea Dock".
std::string advice(const GameInfo& game, const TableView& state, const Action& action);

}  // namespace parlor::monopoly

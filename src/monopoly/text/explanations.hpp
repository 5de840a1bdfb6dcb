// What a square, a deed or a plan to raise cash means for a player.
#pragma once

#include <array>
#include <vector>

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// What happens on a square, which must not be a deed.
Message explain_square(const GameInfo& game, const TableView& state, Square square);

/// One row of a deed's card.
struct DeedRow {
    Message label;
    Message sum;
};
/// The rents of a deed, from the lowest to the highest.
std::vector<DeedRow> rent_rows(const GameInfo& game, Square deed);
/// An index into rent_rows, or -1 if no rent is due.
int row_in_force(const GameInfo& game, const TableView& state, Square deed);
/// The two lines at the foot of a deed's card.
std::array<Message, 2> small_print(const GameInfo& game, Square deed);
/// The line under a deed's name: its price and its owner.
Message deed_subtitle(const GameInfo& game, const TableView& state, Square deed);

/// What a plan of sales and mortgages gives up.
Message explain_raising(const GameInfo& game, const TableView& state, const std::vector<Action>& plan);

}  // namespace parlor::monopoly

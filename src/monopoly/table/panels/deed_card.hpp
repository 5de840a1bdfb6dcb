#pragma once

#include "monopoly/table/moment.hpp"
#include "ui/kit.hpp"

namespace parlor::monopoly {

float deed_card_height(const GameInfo& game, Square deed);
float least_deed_card_height();

/// Draws a deed's card, and marks the rent that is in force. With less than its full height, the card shows
/// only some of its rents.
void draw_deed_card(ui::Kit& kit, ui::Rect rect, const GameInfo& game, const TableView& state, Square deed);

}  // namespace parlor::monopoly

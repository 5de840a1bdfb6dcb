#pragma once

#include "monopoly/table/moment.hpp"
#include "ui/kit.hpp"

namespace parlor::monopoly {

float deed_card_height(const GameInfo& game, Square deed);
float least_deed_card_height();

/// The printed deed, with the rent that is in force marked. With less than its height, it shows some rents
/// only.
void draw_deed_card(ui::Kit& kit, ui::Rect rect, const GameInfo& game, const TableView& state, Square deed);

}  // namespace parlor::monopoly

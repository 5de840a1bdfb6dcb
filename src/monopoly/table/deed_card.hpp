#pragma once

#include "monopoly/table/cast.hpp"
#include "ui/kit.hpp"

namespace parlor::monopoly {

float deed_card_height(const Cast& cast, Square deed);
float least_deed_card_height();

/// The printed deed, with the rent that is in force marked. With less than its height, it shows some rents
/// only.
void draw_deed_card(ui::Kit& kit, ui::Rect rect, const Cast& cast, const State& state, Square deed);

}  // namespace parlor::monopoly

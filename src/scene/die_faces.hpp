// Dice as the panels show them.
#pragma once

#include "parlor/core/play.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

inline constexpr int bus_face = 4;
inline constexpr int bonus_face = 5;  ///< The face 6 is the same.

/// A face of the speed die. At a `strength` of 0 it is greyed, as a choice that is not taken.
void draw_speed_die(ui::Kit& kit, ui::Rect rect, int face, float strength = 1, float opacity = 1);

float roll_width(Roll roll, float die_size);
/// Its two or three dice, from the left of `row`.
void draw_roll(ui::Kit& kit, ui::Rect row, Roll roll, float die_size, float opacity = 1);

}  // namespace parlor::scene

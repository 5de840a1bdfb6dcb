// Small ornaments that are drawn in the theme's colours.
#pragma once

#include "monopoly/art/canvas.hpp"

namespace parlor::monopoly::art {

/// Draws a different mark for each group, so that colour is not the only thing that tells them apart.
void draw_group_symbol(Canvas& canvas, int group, glm::vec2 centre, float radius, Color color);

/// Fills the box from a line of waves or snowdrifts along its top. `shift` moves that by a share of a wave.
void flood(Canvas& canvas, Theme::Motif motif, Box box, float shift, Color color);

void draw_snowflake(Canvas& canvas, glm::vec2 centre, float radius, Color color);

/// Draws what falls through the box in this motif's weather, if anything.
void draw_weather(Canvas& canvas, Theme::Motif motif, Box box, Color color);

}  // namespace parlor::monopoly::art

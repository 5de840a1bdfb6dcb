// Small devices that are drawn in the theme's colours.
#pragma once

#include <vector>

#include "monopoly/art/canvas.hpp"

namespace parlor::monopoly::art {

/// A different mark for each group, so that colour is not the only thing that tells them apart.
void draw_group_symbol(Canvas& canvas, int group, glm::vec2 centre, float radius, Color color);

/// A line of `count` waves that spans the box from left to right.
std::vector<glm::vec2> waves(Box box, int count);

}  // namespace parlor::monopoly::art

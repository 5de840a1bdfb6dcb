// Draws shaped glyphs with Cairo. Any thread may call it.
#pragma once

#include <cairo.h>

#include <span>

#include "render/text/shaping.hpp"

namespace parlor::render {

/// Draws in the current colour, unhinted, at one em to a unit of the user space.
void draw_glyphs(cairo_t* cairo, std::span<const Glyph> glyphs);

}  // namespace parlor::render

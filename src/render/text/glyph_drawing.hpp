// Draws shaped glyphs with Cairo. Any thread may call these functions.
#pragma once

#include <cairo.h>

#include <span>

#include "render/image.hpp"
#include "render/text/shaping.hpp"

namespace parlor::render {

/// Draws in the current colour, unhinted, at one em to a unit of the user space.
void draw_glyphs(cairo_t* cairo, std::span<const Glyph> glyphs);

struct GlyphImage {
    Image image;           ///< It is white, unless the glyph has colours of its own. A space has no pixels.
    glm::ivec2 corner{};   ///< Its top left, from the glyph's origin.
    bool colored = false;  ///< It is an emoji, which the text's colour must not tint.
};

/// The glyph hinted to the rows of pixels, with its origin `shift` of a pixel to the right.
GlyphImage rasterize(const Glyph& glyph, float em_pixels, float shift);

}  // namespace parlor::render

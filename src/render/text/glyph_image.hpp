// One glyph as pixels, for an atlas. Any thread may rasterize.
#pragma once

#include "render/image.hpp"
#include "render/text/shaping.hpp"

namespace parlor::render {

struct GlyphImage {
    Image image;           ///< It is white, unless the glyph has colours of its own. A space has no pixels.
    glm::ivec2 corner{};   ///< Its top left, from the glyph's origin.
    bool colored = false;  ///< It is an emoji, which the text's colour must not tint.
};

/// The glyph hinted to the rows of pixels, with its origin `shift` of a pixel to the right.
GlyphImage rasterize(const Glyph& glyph, float em_pixels, float shift);

}  // namespace parlor::render

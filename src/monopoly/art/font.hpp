// A typeface that HarfBuzz measures and Cairo draws.
#pragma once

#include <cairo.h>
#include <hb.h>

#include <string_view>
#include <vector>

#include "monopoly/art/handle.hpp"

namespace parlor::monopoly::art {

/// One kerned line, in ems from the start of its baseline.
struct Line {
    std::vector<cairo_glyph_t> glyphs;
    float width = 0;
};

class Font {
public:
    /// `file` is a name in the game's fonts folder. Throws an Error that names its path.
    explicit Font(std::string_view file);

    Line shape(std::string_view text) const;
    float cap_height() const;
    cairo_font_face_t* face() const { return face_.get(); }

private:
    Handle<cairo_font_face_t, cairo_font_face_destroy> face_;
    Handle<hb_font_t, hb_font_destroy> shaper_;  ///< Borrows the bytes that `face_` keeps alive.
    float units_per_em_ = 1;
};

}  // namespace parlor::monopoly::art

// The process's one Pango font map, for the other files of this folder.
#pragma once

#include <pango/pangocairo.h>

#include <mutex>
#include <vector>

#include "render/handle.hpp"
#include "render/text/shaping.hpp"

namespace parlor::render {

/// All text is shaped at this size, in Pango's units, and scaled afterwards.
inline constexpr int pango_em = 64 * PANGO_SCALE;

/// Holds the lock on the fonts while it lives. Neither a font map nor Cairo's FreeType library is
/// thread-safe.
class FontLibrary {
public:
    struct Face {
        Handle<cairo_font_face_t, cairo_font_face_destroy> cairo;
        bool colored = false;
    };

    FontLibrary();

    PangoContext* context() const;
    static Handle<PangoFontDescription, pango_font_description_free> describe(Typeface typeface);
    FontId id_of(PangoFont* font);
    const Face& operator[](FontId id) const;

private:
    struct Shared;
    static Shared& shared();

    Shared& shared_;
    std::scoped_lock<std::mutex> lock_;
};

}  // namespace parlor::render

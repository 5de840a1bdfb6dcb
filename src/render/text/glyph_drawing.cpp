#include "render/text/glyph_drawing.hpp"

#include <glm/common.hpp>

#include "render/text/font_library.hpp"
#include "render/text/glyph_image.hpp"

namespace parlor::render {
namespace {

void set_hinting(cairo_t* cairo, cairo_hint_style_t style) {
    const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), style);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cairo, options.get());
}

/// A letter joins the path, because Cairo snaps what it shows to whole pixels, which spoils the kerning. An
/// emoji has no outline, and is shown at once.
void add_glyph(cairo_t* cairo, const FontLibrary::Face& face, const cairo_glyph_t& glyph) {
    cairo_set_font_face(cairo, face.cairo.get());
    (face.colored ? cairo_show_glyphs : cairo_glyph_path)(cairo, &glyph, 1);
}

}  // namespace

void draw_glyphs(cairo_t* cairo, std::span<const Glyph> glyphs) {
    cairo_save(cairo);
    {
        const FontLibrary fonts;
        set_hinting(cairo, CAIRO_HINT_STYLE_NONE);
        cairo_set_font_size(cairo, 1);
        for (const Glyph& glyph : glyphs)
            add_glyph(cairo, fonts[glyph.font], {glyph.index, glyph.at.x, glyph.at.y});
        // Restoring releases the font, which needs the lock too. The path outlasts it.
        cairo_restore(cairo);
    }
    cairo_fill(cairo);
}

GlyphImage rasterize(const Glyph& glyph, float em_pixels, float shift) {
    using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
    const FontLibrary fonts;
    const FontLibrary::Face& face = fonts[glyph.font];
    const auto pen_on = [&](const Surface& surface) {
        Handle<cairo_t, cairo_destroy> pen(cairo_create(surface.get()));
        set_hinting(pen.get(), CAIRO_HINT_STYLE_SLIGHT);
        cairo_set_font_face(pen.get(), face.cairo.get());
        cairo_set_font_size(pen.get(), em_pixels);
        cairo_set_source_rgb(pen.get(), 1, 1, 1);
        return pen;
    };

    cairo_text_extents_t ink{};
    const cairo_glyph_t at_origin{glyph.index, 0, 0};
    cairo_glyph_extents(pen_on(Surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 0, 0))).get(),
                        &at_origin, 1, &ink);
    if (ink.width <= 0 || ink.height <= 0) return {};
    const glm::dvec2 from{ink.x_bearing + shift, ink.y_bearing};
    const glm::ivec2 corner = glm::floor(from);
    const glm::ivec2 size = glm::ivec2(glm::ceil(from + glm::dvec2{ink.width, ink.height})) - corner;

    Image image{size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
    {
        const Surface surface(cairo_image_surface_create_for_data(image.pixels.data(), CAIRO_FORMAT_ARGB32,
                                                                  size.x, size.y, 4 * size.x));
        const auto pen = pen_on(surface);
        add_glyph(pen.get(), face, {glyph.index, double{shift} - corner.x, -static_cast<double>(corner.y)});
        cairo_fill(pen.get());
    }
    return {from_premultiplied(std::move(image)), corner, face.colored};
}

}  // namespace parlor::render

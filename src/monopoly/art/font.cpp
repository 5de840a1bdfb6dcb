#include "monopoly/art/font.hpp"

#include <cairo-ft.h>
#include <fmt/core.h>
#include <hb-ot.h>

#include <new>
#include <string>

#include "core/files.hpp"
#include "parlor/core/error.hpp"

namespace parlor::monopoly::art {
namespace {

/// Cairo's glyph cache can outlive a Font, so Cairo owns this and says when it may go.
struct Outlines {
    std::string bytes;
    Handle<FT_LibraryRec_, FT_Done_FreeType> library;  ///< Closes the face with it.
};

const cairo_user_data_key_t outlines_key{};

void release_outlines(void* outlines) {
    delete static_cast<Outlines*>(outlines);
}

}  // namespace

Font::Font(std::string_view file) {
    const auto path = resource_path(std::filesystem::path("fonts") / file);
    auto outlines = std::make_unique<Outlines>(Outlines{.bytes = read_file(path)});
    const std::string_view bytes = outlines->bytes;

    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    outlines->library.reset(library);
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
        throw Error("file", fmt::format("cannot read {}: it is not a font", path.string()));
    }
    face_.reset(cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING));
    Outlines* const given = outlines.release();
    if (cairo_font_face_set_user_data(face_.get(), &outlines_key, given, release_outlines) !=
        CAIRO_STATUS_SUCCESS) {
        release_outlines(given);
        throw std::bad_alloc();
    }

    const Handle<hb_blob_t, hb_blob_destroy> blob(
        hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
    const Handle<hb_face_t, hb_face_destroy> tables(hb_face_create(blob.get(), 0));
    shaper_.reset(hb_font_create(tables.get()));
    units_per_em_ = hb_face_get_upem(tables.get());
}

Line Font::shape(std::string_view text) const {
    const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(shaper_.get(), buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    Line line;
    for (unsigned i = 0; i < count; ++i) {
        line.glyphs.push_back({glyphs[i].codepoint, line.width + places[i].x_offset / units_per_em_,
                               -places[i].y_offset / units_per_em_});
        line.width += places[i].x_advance / units_per_em_;
    }
    return line;
}

float Font::cap_height() const {
    hb_position_t height = 0;
    hb_ot_metrics_get_position_with_fallback(shaper_.get(), HB_OT_METRICS_TAG_CAP_HEIGHT, &height);
    return height / units_per_em_;
}

}  // namespace parlor::monopoly::art

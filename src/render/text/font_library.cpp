#include "render/text/font_library.hpp"

#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>

#include "core/files.hpp"
#include "parlor/core/error.hpp"

// The sanitizers cannot follow the offsets that Fontconfig keeps for pointers, nor see the GLib locks between
// Pango and the threads on which it matches fonts.
#ifdef __SANITIZE_ADDRESS__
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig.so";
}
#endif
#ifdef __SANITIZE_THREAD__
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libfontconfig.so\ncalled_from_lib:libglib-2.0.so\n";
}
#endif

namespace parlor::render {
namespace {

/// The font gets a family of Parlor's own, so that another version of it on the system never stands in.
void add_own_font(FcConfig* config, const char* file, const char* family) {
    const std::string path = (resource_path("fonts") / file).string();
    const auto count = [&] {
        const FcFontSet* added = FcConfigGetFonts(config, FcSetApplication);
        return added == nullptr ? 0 : added->nfont;
    };
    const int place = count();
    FcConfigAppFontAddFile(config, reinterpret_cast<const FcChar8*>(path.c_str()));
    if (count() == place)
        throw Error("file", msg("cannot read {path}: it is missing, or is not a font", {{"path", path}}));
    FcPattern* const font = FcConfigGetFonts(config, FcSetApplication)->fonts[place];
    FcPatternDel(font, FC_FAMILY);
    FcPatternAddString(font, FC_FAMILY, reinterpret_cast<const FcChar8*>(family));
}

PangoWeight weight_of(Typeface typeface) {
    switch (typeface) {
        case Typeface::sans: return PANGO_WEIGHT_NORMAL;
        case Typeface::sans_semibold: return PANGO_WEIGHT_SEMIBOLD;
        default: return PANGO_WEIGHT_BOLD;
    }
}

}  // namespace

struct FontLibrary::Shared {
    Shared() {
        const Handle<FcConfig, FcConfigDestroy> config(FcConfigReference(nullptr));
        for (const char* file : {"Inter-Regular.otf", "Inter-SemiBold.otf", "Inter-Bold.otf"})
            add_own_font(config.get(), file, "Parlor Sans");
        add_own_font(config.get(), "Vollkorn-Bold.ttf", "Parlor Serif");
        add_own_font(config.get(), "FontAwesome.otf", "Parlor Icons");

        const Handle<PangoFontMap, g_object_unref> map(
            pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), config.get());
        context.reset(pango_font_map_create_context(map.get()));
        pango_context_set_base_dir(context.get(), PANGO_DIRECTION_LTR);
        pango_context_set_round_glyph_positions(context.get(), FALSE);
        const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
        cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
        pango_cairo_context_set_font_options(context.get(), options.get());
    }

    std::mutex mutex;
    Handle<PangoContext, g_object_unref> context;
    std::vector<Face> faces;  ///< By FontId.
};

FontLibrary::Shared& FontLibrary::shared() {
    // It is never destroyed, since Pango's own threads may still be matching fonts as the program ends.
    static auto* const only = new Shared;
    return *only;
}

FontLibrary::FontLibrary() : shared_(shared()), lock_(shared_.mutex) {}

PangoContext* FontLibrary::context() const {
    return shared_.context.get();
}

Handle<PangoFontDescription, pango_font_description_free> FontLibrary::describe(Typeface typeface) {
    Handle<PangoFontDescription, pango_font_description_free> description(pango_font_description_new());
    pango_font_description_set_family_static(description.get(), typeface == Typeface::serif_bold
                                                                    ? "Parlor Serif,Parlor Sans,Parlor Icons"
                                                                    : "Parlor Sans,Parlor Icons");
    pango_font_description_set_weight(description.get(), weight_of(typeface));
    pango_font_description_set_absolute_size(description.get(), pango_em);
    return description;
}

FontId FontLibrary::id_of(PangoFont* font) {
    std::vector<Face>& faces = shared_.faces;
    cairo_font_face_t* const face =
        cairo_scaled_font_get_font_face(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
    const auto known = std::ranges::find(faces, face, [](const Face& one) { return one.cairo.get(); });
    if (known != faces.end()) return static_cast<FontId>(known - faces.begin());

    FcBool colored = FcFalse;
    FcPatternGetBool(pango_fc_font_get_pattern(PANGO_FC_FONT(font)), FC_COLOR, 0, &colored);
    faces.push_back({decltype(Face::cairo)(cairo_font_face_reference(face)), colored == FcTrue});
    return static_cast<FontId>(faces.size() - 1);
}

const FontLibrary::Face& FontLibrary::operator[](FontId id) const {
    return shared_.faces.at(static_cast<std::size_t>(id));
}

}  // namespace parlor::render

#include "render/text/shaping.hpp"

#include <hb-ot.h>

#include <algorithm>
#include <span>

#include "parlor/core/assert.hpp"
#include "render/text/font_library.hpp"

namespace parlor::render {
namespace {

/// A wider line would overflow Pango's integers.
constexpr float widest_line_ems = 10'000;

float in_ems(std::int64_t pango_units) {
    return static_cast<float>(pango_units) / pango_em;
}

bool has_left_to_right_letter(const char* text) {
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar letter = g_utf8_get_char(text);
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
        if (g_unichar_isalpha(letter) != 0 && script != HB_SCRIPT_COMMON &&
            hb_script_get_horizontal_direction(script) == HB_DIRECTION_LTR)
            return true;
    }
    return false;
}

Handle<PangoLayout, g_object_unref> layout_of(const FontLibrary& fonts, std::string_view text,
                                              const TextFormat& format) {
    Handle<PangoLayout, g_object_unref> owned(pango_layout_new(fonts.context()));
    PangoLayout* const layout = owned.get();
    const Handle<char, g_free> valid(g_utf8_make_valid(std::string(text).c_str(), std::ssize(text)));
    pango_layout_set_text(layout, valid.get(), -1);
    pango_layout_set_font_description(layout, FontLibrary::describe(format.typeface).get());
    // A sentence still runs from the left when it begins with an Arabic or a Hebrew name.
    pango_layout_set_auto_dir(layout, !has_left_to_right_letter(valid.get()));

    const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    pango_attr_list_insert(attributes.get(), pango_attr_insert_hyphens_new(FALSE));
    if (format.tabular_digits) pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes.get());

    pango_layout_set_single_paragraph_mode(layout, !format.width || format.most_lines == 1);
    if (!format.width) return owned;
    pango_layout_set_width(layout,
                           static_cast<int>(std::clamp(*format.width, 0.0F, widest_line_ems) * pango_em));
    pango_layout_set_wrap(layout, format.splits_words ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    if (format.most_lines > 0) {
        pango_layout_set_height(layout, -format.most_lines);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    return owned;
}

/// Adds a run of glyphs from one font to the end of the last line.
void append_run(ShapedText& shaped, FontId font, const PangoGlyphString& run) {
    ShapedLine& line = shaped.lines.back();
    for (const PangoGlyphInfo& info : std::span(run.glyphs, run.num_glyphs)) {
        const glm::vec2 at{line.width + in_ems(info.geometry.x_offset), in_ems(info.geometry.y_offset)};
        line.width += in_ems(info.geometry.width);
        if (info.glyph == PANGO_GLYPH_EMPTY) continue;
        // Glyph 0 of any font is its box for a letter that it lacks.
        const bool unknown = (info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0;
        line.glyphs.push_back({font, unknown ? 0 : info.glyph, at});
        shaped.lacks_glyphs = shaped.lacks_glyphs || unknown;
    }
    shaped.width = std::max(shaped.width, line.width);
}

}  // namespace

TypefaceMetrics metrics_of(Typeface typeface) {
    const FontLibrary fonts;
    const Handle<PangoFont, g_object_unref> font(
        pango_context_load_font(fonts.context(), FontLibrary::describe(typeface).get()));
    const auto metric = [&](hb_ot_metrics_tag_t tag) {
        hb_position_t value = 0;
        hb_ot_metrics_get_position(pango_font_get_hb_font(font.get()), tag, &value);
        return in_ems(value);
    };
    return {metric(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER), -metric(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
            metric(HB_OT_METRICS_TAG_CAP_HEIGHT)};
}

ShapedText shape(std::string_view text, const TextFormat& format) {
    if (text.empty()) return {};
    FontLibrary fonts;
    const auto layout = layout_of(fonts, text, format);
    ShapedText shaped;
    for (const GSList* line = pango_layout_get_lines_readonly(layout.get()); line != nullptr;
         line = line->next) {
        shaped.lines.emplace_back();
        for (const GSList* link = static_cast<PangoLayoutLine*>(line->data)->runs; link != nullptr;
             link = link->next) {
            const auto& run = *static_cast<PangoGlyphItem*>(link->data);
            append_run(shaped, fonts.id_of(run.item->analysis.font), *run.glyphs);
            if ((run.item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS) != 0)
                shaped.shortened = std::string(pango_layout_get_text(layout.get()), run.item->offset) + "…";
        }
    }
    return shaped;
}

std::vector<Grapheme> graphemes_of(std::string_view text, Typeface typeface) {
    if (text.empty()) return {};
    PARLOR_ASSERT(g_utf8_validate_len(text.data(), text.size(), nullptr));
    const FontLibrary fonts;
    const auto layout = layout_of(fonts, text, {typeface});
    int count = 0;
    const PangoLogAttr* boundary = pango_layout_get_log_attrs_readonly(layout.get(), &count);
    std::vector<Grapheme> graphemes;
    for (std::size_t at = 0; at < text.size(); ++boundary) {
        if (at == 0 || boundary->is_cursor_position) {
            PangoRectangle place;
            pango_layout_index_to_pos(layout.get(), static_cast<int>(at), &place);
            graphemes.push_back(
                {at, at, in_ems(place.x), in_ems(place.x + place.width), boundary->is_word_start != 0});
        }
        at = graphemes.back().end = g_utf8_next_char(&text[at]) - text.data();
    }
    return graphemes;
}

}  // namespace parlor::render

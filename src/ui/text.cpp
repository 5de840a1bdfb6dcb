#include "ui/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/internal/kit_state.hpp"
#include "ui/internal/type_size.hpp"

namespace parlor::ui {
namespace {

using render::ShapedText;
using render::Typeface;

constexpr float line_spacing = 1.1F;
/// This share of a line lies above its capitals, and about as much lies below its baseline.
constexpr float line_margin = 0.16F;
/// Text may overrun by this much, so that it fits a width that was measured from it and then rounded.
constexpr float overrun = 0.5F;
/// There are only a few sizes, because each takes room in the atlas.
constexpr std::array text_shares{1.0F, 0.95F, 0.9F, 0.85F, 0.8F, smallest_text_share};

struct FontDesign {
    Typeface typeface;
    float line_height;
};

FontDesign design_of(Font font) {
    switch (font) {
        case Font::caption: return {Typeface::sans, 15};
        case Font::label: return {Typeface::sans_semibold, 15};
        case Font::body: return {Typeface::sans, 17};
        case Font::strong: return {Typeface::sans_semibold, 18};
        case Font::heading: return {Typeface::sans_semibold, 22};
        case Font::engraved: return {Typeface::serif_bold, 28};
        case Font::figure: return {Typeface::sans_bold, 29};
        case Font::title: return {Typeface::serif_bold, 42};
        case Font::display: break;
    }
    return {Typeface::serif_bold, 132};
}

/// Text that has been shaped for a size.
struct TextBlock {
    TypeSize size;
    const ShapedText* shaped;

    float width() const { return shaped->width * size.em; }
    float line_count() const { return static_cast<float>(shaped->lines.size()); }
    float height() const { return size.height + (line_count() - 1) * size.step; }
};

TextBlock one_line(const Kit& kit, const std::string& text, const TypeSize& size) {
    return {size, &kit.texts.shape(text, size.format)};
}

TextBlock wrapped(const Kit& kit, const std::string& text, TypeSize size, float width, int most_lines = 0) {
    // Rounding lets widths that differ only by a float's error share an entry in the cache.
    size.format.width = std::round((width + overrun) / size.em * 64) / 64;
    size.format.most_lines = most_lines;
    return {size, &kit.texts.shape(text, size.format)};
}

/// One line at the largest size that fits, or else shortened at the smallest.
TextBlock shrunk_line(const Kit& kit, const std::string& text, float width, Font font) {
    const ShapedText& whole = *one_line(kit, text, {kit, font}).shaped;
    for (const float share : text_shares) {
        if (const TextBlock line{{kit, font, share}, &whole}; line.width() <= width + overrun) return line;
    }
    return wrapped(kit, text, {kit, font, smallest_text_share}, width, 1);
}

/// Draws the lines down from the top of `rect`, and records them as a Label.
void draw_block(Kit& kit, Rect rect, const std::string& text, const TextBlock& block, TextStyle style) {
    const auto left_of = [&](float width) { return rect.x + (rect.width - width) * left_share(style.align); };
    float top = rect.y;
    for (const render::ShapedLine& line : block.shaped->lines) {
        draw_shaped_line(kit, line, block.size, {left_of(line.width * block.size.em), top}, style.color);
        top += block.size.step;
    }
    const Rect taken{left_of(block.width()), rect.y, block.width(), block.height()};
    kit.drawn.labels.push_back({text, !block.shaped->shortened.empty(),
                                taken.inset(0, line_margin * block.size.height), kit.clip(), kit.layer,
                                kit.floating});
}

void draw_centred(Kit& kit, Rect rect, const std::string& text, const TextBlock& block, TextStyle style) {
    draw_block(kit, Rect::around(rect.centre(), rect.width, block.height()), text, block, style);
}

Message as_shown(const Message& whole, const TextBlock& block) {
    return block.shaped->shortened.empty() ? whole : verbatim(block.shaped->shortened);
}

}  // namespace

TypeSize::TypeSize(const Kit& kit, Font font, float share) {
    // The weights of a family have the same metrics.
    static const render::TypefaceMetrics sans = render::metrics_of(Typeface::sans);
    static const render::TypefaceMetrics serif = render::metrics_of(Typeface::serif_bold);
    const auto [typeface, line_height] = design_of(font);
    const render::TypefaceMetrics& metrics = typeface == Typeface::serif_bold ? serif : sans;
    // Digits of one width keep a counting total from jittering.
    format = {.typeface = typeface, .tabular_digits = font == Font::figure};
    em = line_height * share / (metrics.ascent + metrics.descent);
    const float pixels = std::round(line_height * share * kit.scale);
    height = pixels / kit.scale;
    ascent = std::ceil(pixels * metrics.ascent / (metrics.ascent + metrics.descent) - 0.1F) / kit.scale;
    step = std::round(pixels * line_spacing) / kit.scale;
}

void draw_shaped_line(Kit& kit, const render::ShapedLine& line, const TypeSize& size, glm::vec2 corner,
                      Color color) {
    const Rect clip = kit.clip();
    if (corner.y > clip.bottom() + size.height || corner.y + 2 * size.height < clip.y) return;
    const ImVec2 origin = kit.pixel(corner.x, corner.y + size.ascent);
    const float em_pixels = size.em * kit.scale;
    // Small glyphs are placed to a quarter of a pixel, without which their spacing is uneven.
    const int coarseness = em_pixels < 20 ? 1 : em_pixels < 40 ? 2 : GlyphAtlas::phases;
    const float places_a_pixel = static_cast<float>(GlyphAtlas::phases) / static_cast<float>(coarseness);
    const glm::vec2 uv_unit = kit.atlas.reserved_size();
    const ImU32 tinted = packed(color);
    const ImU32 untinted = packed({0xFFFFFF, color.opacity});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const render::Glyph& glyph : line.glyphs) {
        const float across = std::round(glyph.at.x * em_pixels * places_a_pixel) / places_a_pixel;
        const float whole = std::floor(across);
        const GlyphAtlas::Entry& entry =
            kit.atlas.find(glyph, em_pixels, static_cast<int>((across - whole) * GlyphAtlas::phases));
        if (entry.size.x == 0) continue;
        const glm::vec2 from = glm::vec2{origin.x + whole, origin.y + std::round(glyph.at.y * em_pixels)} +
                               glm::vec2(entry.corner);
        const glm::vec2 to = from + glm::vec2(entry.size);
        const glm::vec2 uv_from = glm::vec2(entry.place) / uv_unit;
        const glm::vec2 uv_to = glm::vec2(entry.place + entry.size) / uv_unit;
        list.PrimReserve(6, 4);
        list.PrimRectUV({from.x, from.y}, {to.x, to.y}, {uv_from.x, uv_from.y}, {uv_to.x, uv_to.y},
                        entry.colored ? untinted : tinted);
    }
}

void text(Kit& kit, Rect rect, const Message& text, TextStyle style) {
    const std::string words = say(kit, text);
    draw_centred(kit, rect, words, shrunk_line(kit, words, rect.width, style.font), style);
}

void text_in_one_or_two_lines(Kit& kit, Rect rect, const Message& text, TextStyle style) {
    const std::string words = say(kit, text);
    const TextBlock line = shrunk_line(kit, words, rect.width, style.font);
    const bool is_whole = line.shaped->shortened.empty();
    for (const float share : text_shares) {
        TypeSize size(kit, style.font, share);
        // One line reads better than two that are only a little larger.
        if (is_whole && line.size.em > 0.875F * size.em) break;
        if (2 * size.step > rect.height) continue;
        size.format.splits_words = false;
        const TextBlock lines = wrapped(kit, words, size, rect.width);
        if (lines.line_count() <= 2 && lines.width() <= rect.width + overrun)
            return draw_centred(kit, rect, words, lines, style);
    }
    draw_centred(kit, rect, words, line, style);
}

void paragraph(Kit& kit, Rect rect, const Message& text, TextStyle style) {
    const std::string words = say(kit, text);
    for (const float share : text_shares) {
        const TextBlock lines = wrapped(kit, words, {kit, style.font, share}, rect.width);
        if (lines.height() - line_margin * lines.size.height <= rect.height + overrun)
            return draw_block(kit, rect, words, lines, style);
    }
    const TypeSize size(kit, style.font, smallest_text_share);
    const int most_lines = std::max(static_cast<int>(std::lround(rect.height / size.step)), 1);
    draw_block(kit, rect, words, wrapped(kit, words, size, rect.width, most_lines), style);
}

Message fitted(const Kit& kit, const Message& text, float width, Font font) {
    const std::string words = say(kit, text);
    const TypeSize size(kit, font);
    if (one_line(kit, words, size).width() <= width + overrun) return text;
    return as_shown(text, wrapped(kit, words, size, width - overrun, 1));
}

Message in_two_lines(const Kit& kit, const Message& text, float width, Font font) {
    return as_shown(text, wrapped(kit, say(kit, text), {kit, font}, width - overrun, 2));
}

bool can_draw(const Kit& kit, std::string_view text) {
    return !kit.texts.shape(std::string(text), {}).lacks_glyphs;
}

float text_width(const Kit& kit, const Message& text, Font font) {
    return one_line(kit, say(kit, text), {kit, font}).width();
}

float paragraph_height(const Kit& kit, const Message& text, float width, Font font) {
    const TextBlock lines = wrapped(kit, say(kit, text), {kit, font}, width);
    return lines.line_count() * lines.size.step;
}

}  // namespace parlor::ui

#include <algorithm>
#include <cfloat>
#include <utility>

#include "ui/kit_state.hpp"

// After imgui.h, for its UTF-8 decoder.
#include <imgui_internal.h>

namespace parlor::ui {
namespace {

constexpr float panel_radius = 12;
constexpr float line_spacing = 1.1F;
/// The share of a line that lies above its capitals, and about as much lies below its baseline.
constexpr float line_margin = 0.16F;

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

float width_of(ImFont& font, std::string_view text) {
    if (text.empty()) return 0;
    return font.CalcTextSizeA(imgui::size_of(font), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

/// Calls `each` with every line of the text, wrapped to `pixels`.
template <class Each>
void wrap(ImFont& font, std::string_view text, float pixels, Each each) {
    while (!text.empty()) {
        std::size_t length = std::max<std::size_t>(imgui::wrap_length(font, text, pixels), 1);
        // Dear ImGui also breaks after a comma, which would split a sum such as $1,500.
        const std::size_t space = text.rfind(' ', length);
        if (length < text.size() && space != std::string_view::npos && space > 0) length = space;
        each(text.substr(0, length));
        text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
    }
}

/// How much of the room to spare goes on the left.
float left_share(Align align) {
    return align == Align::left ? 0 : align == Align::centre ? 0.5F : 1;
}

/// Returns its width.
float draw_line(ImFont& font, std::string_view line, float left, float room, float top, TextStyle style) {
    if (line.empty()) return 0;
    const float width = width_of(font, line);
    const ImVec2 at{std::round(left + (room - width) * left_share(style.align)), std::round(top)};
    canvas().AddText(&font, imgui::size_of(font), at, packed(style.color), line.data(),
                     line.data() + line.size());
    return width;
}

}  // namespace

void panel(Kit& kit, Rect rect, Color fill_color) {
    kit.drawn.panels.push_back({rect, kit.layer});
    // Rings rather than stacked fills, which would cost a software driver the panel's area each.
    for (const float spread : {1.0F, 3.0F, 5.0F}) {
        const Rect ring{rect.x - spread, rect.y - spread + 1, rect.width + 2 * spread,
                        rect.height + 2 * spread};
        ui::outline(kit, ring, color::shade.faded(0.3F / (1 + spread / 1.5F)), panel_radius + spread, 2);
    }
    ui::fill(kit, rect, fill_color, panel_radius);
    ui::outline(kit, rect, color::text.faded(0.07F), panel_radius);
}

void fill(Kit& kit, Rect rect, Color color, float radius) {
    canvas().AddRectFilled(kit.top_left(rect), kit.bottom_right(rect), packed(color), radius * kit.scale);
}

void fill_top(Kit& kit, Rect rect, Color color, float radius) {
    canvas().AddRectFilled(kit.top_left(rect), kit.bottom_right(rect), packed(color), radius * kit.scale,
                           ImDrawFlags_RoundCornersTop);
}

void fade_right(Kit& kit, Rect rect, Color left) {
    const ImU32 clear = packed(left.faded(0));
    canvas().AddRectFilledMultiColor(kit.top_left(rect), kit.bottom_right(rect), packed(left), clear, clear,
                                     packed(left));
}

void outline(Kit& kit, Rect rect, Color color, float radius, float thickness) {
    imgui::add_outline(canvas(), kit.top_left(rect), kit.bottom_right(rect), packed(color),
                       radius * kit.scale, std::max(1.0F, std::round(thickness * kit.scale)));
}

void shape(Kit& kit, glm::vec2 centre, float radius, std::span<const glm::vec2> points, Color color) {
    // Filled as a fan from the first point, so a shape that is not convex must start at an inner corner.
    for (const glm::vec2 point : points) {
        const glm::vec2 at = (centre + point * radius) * kit.scale;
        canvas().PathLineTo({at.x, at.y});
    }
    canvas().PathFillConvex(packed(color));
}

void picture(Kit& kit, Rect rect, render::TextureId texture, float opacity) {
    ui::tinted_picture(kit, rect, texture, {0xFFFFFF, opacity});
}

void tinted_picture(Kit& kit, Rect rect, render::TextureId texture, Color tint) {
    canvas().AddImage(imgui::texture(texture), kit.top_left(rect), kit.bottom_right(rect), {0, 0}, {1, 1},
                      packed(tint));
}

void text(Kit& kit, Rect rect, const Message& message, TextStyle style) {
    const std::string text = say(kit, message);
    ImFont& font = kit.font(style.font);
    const float room = rect.width * kit.scale;
    const std::string line = say(kit, fitted(kit, message, rect.width, style.font));
    const float height = imgui::size_of(font) / kit.scale;
    const float top = rect.centre().y - height / 2;
    const float width = draw_line(font, line, rect.x * kit.scale, room, top * kit.scale, style) / kit.scale;
    const Rect taken{rect.x + (rect.width - width) * left_share(style.align), top, width, height};
    kit.add_label(text, line != text, taken.inset(0, line_margin * height));
}

void Kit::add_label(std::string_view text, bool shortened, Rect rect) {
    drawn.labels.push_back({std::string(text), shortened, rect, clip(), layer, floating});
}

void floating(Kit& kit, const std::function<void()>& draw) {
    const bool was_floating = std::exchange(kit.floating, true);
    draw();
    kit.floating = was_floating;
}

Message fitted(const Kit& kit, const Message& message, float width, Font font) {
    const std::string text = say(kit, message);
    ImFont& face = kit.font(font);
    const float room = width * kit.scale;
    if (text.empty() || width_of(face, text) <= room + 1) return message;
    const char* end = nullptr;
    face.CalcTextSizeA(imgui::size_of(face), room - width_of(face, "…"), 0, text.data(),
                       text.data() + text.size(), &end);
    return verbatim(text.substr(0, end - text.data()) + "…");
}

bool can_draw(const Kit& kit, std::string_view text) {
    while (!text.empty()) {
        unsigned letter = 0;
        const int bytes = ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size());
        // One of each face that shows names.
        for (const Font font : {Font::body, Font::strong, Font::title}) {
            if (imgui::find_glyph(kit.font(font), letter) == nullptr) return false;
        }
        text.remove_prefix(std::max(bytes, 1));
    }
    return true;
}

void paragraph(Kit& kit, Rect rect, const Message& message, TextStyle style) {
    const std::string text = say(kit, message);
    ImFont& font = kit.font(style.font);
    const float room = rect.width * kit.scale;
    const float step = std::round(imgui::size_of(font) * line_spacing);
    float top = rect.y * kit.scale;
    float width = 0;
    wrap(font, text, room, [&](std::string_view line) {
        width = std::max(width, draw_line(font, line, rect.x * kit.scale, room, top, style) / kit.scale);
        top += step;
    });
    const float height = imgui::size_of(font) / kit.scale;
    const Rect taken{rect.x + (rect.width - width) * left_share(style.align), rect.y, width,
                     (top - step) / kit.scale + height - rect.y};
    kit.add_label(text, top > rect.bottom() * kit.scale + step / 2, taken.inset(0, line_margin * height));
}

float text_width(const Kit& kit, const Message& message, Font font) {
    const std::string text = say(kit, message);
    return width_of(kit.font(font), text) / kit.scale;
}

float paragraph_height(const Kit& kit, const Message& message, float width, Font font) {
    const std::string text = say(kit, message);
    ImFont& face = kit.font(font);
    float lines = 0;
    wrap(face, text, width * kit.scale, [&](std::string_view) { ++lines; });
    return lines * std::round(imgui::size_of(face) * line_spacing) / kit.scale;
}

}  // namespace parlor::ui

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

void Kit::panel(Rect rect, Color fill_color) {
    state_->panels.push_back({rect, state_->layer});
    // Rings rather than stacked fills, which would cost a software driver the panel's area each.
    for (const float spread : {1.0F, 3.0F, 5.0F}) {
        const Rect ring{rect.x - spread, rect.y - spread + 1, rect.width + 2 * spread,
                        rect.height + 2 * spread};
        outline(ring, color::shade.faded(0.3F / (1 + spread / 1.5F)), panel_radius + spread, 2);
    }
    fill(rect, fill_color, panel_radius);
    outline(rect, color::text.faded(0.07F), panel_radius);
}

void Kit::fill(Rect rect, Color color, float radius) {
    canvas().AddRectFilled(state_->top_left(rect), state_->bottom_right(rect), packed(color),
                           radius * state_->scale);
}

void Kit::fill_top(Rect rect, Color color, float radius) {
    canvas().AddRectFilled(state_->top_left(rect), state_->bottom_right(rect), packed(color),
                           radius * state_->scale, ImDrawFlags_RoundCornersTop);
}

void Kit::fade_right(Rect rect, Color left) {
    const ImU32 clear = packed(left.faded(0));
    canvas().AddRectFilledMultiColor(state_->top_left(rect), state_->bottom_right(rect), packed(left), clear,
                                     clear, packed(left));
}

void Kit::outline(Rect rect, Color color, float radius, float thickness) {
    imgui::add_outline(canvas(), state_->top_left(rect), state_->bottom_right(rect), packed(color),
                       radius * state_->scale, std::max(1.0F, std::round(thickness * state_->scale)));
}

void Kit::shape(glm::vec2 centre, float radius, std::span<const glm::vec2> points, Color color) {
    // Filled as a fan from the first point, so a shape that is not convex must start at an inner corner.
    for (const glm::vec2 point : points) {
        const glm::vec2 at = (centre + point * radius) * state_->scale;
        canvas().PathLineTo({at.x, at.y});
    }
    canvas().PathFillConvex(packed(color));
}

void Kit::picture(Rect rect, render::TextureId texture, float opacity) {
    tinted_picture(rect, texture, {0xFFFFFF, opacity});
}

void Kit::tinted_picture(Rect rect, render::TextureId texture, Color tint) {
    canvas().AddImage(imgui::texture(texture), state_->top_left(rect), state_->bottom_right(rect), {0, 0},
                      {1, 1}, packed(tint));
}

void Kit::text(Rect rect, std::string_view text, TextStyle style) {
    ImFont& font = state_->font(style.font);
    const float room = rect.width * state_->scale;
    const std::string line = fitted(text, rect.width, style.font);
    const float height = imgui::size_of(font) / state_->scale;
    const float top = rect.centre().y - height / 2;
    const float width =
        draw_line(font, line, rect.x * state_->scale, room, top * state_->scale, style) / state_->scale;
    const Rect taken{rect.x + (rect.width - width) * left_share(style.align), top, width, height};
    state_->add_label(text, line != text, taken.inset(0, line_margin * height));
}

void Kit::State::add_label(std::string_view text, bool shortened, Rect rect) {
    labels.push_back({std::string(text), shortened, rect, clip(), layer, floating});
}

void Kit::floating(const std::function<void()>& draw) {
    const bool was_floating = std::exchange(state_->floating, true);
    draw();
    state_->floating = was_floating;
}

std::string Kit::fitted(std::string_view text, float width, Font font) const {
    ImFont& face = state_->font(font);
    const float room = width * state_->scale;
    if (text.empty() || width_of(face, text) <= room + 1) return std::string(text);
    const char* end = nullptr;
    face.CalcTextSizeA(imgui::size_of(face), room - width_of(face, "…"), 0, text.data(),
                       text.data() + text.size(), &end);
    return std::string(text.substr(0, end - text.data())) + "…";
}

bool Kit::can_draw(std::string_view text) const {
    while (!text.empty()) {
        unsigned letter = 0;
        const int bytes = ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size());
        // One of each face that shows names.
        for (const Font font : {Font::body, Font::strong, Font::title}) {
            if (imgui::find_glyph(state_->font(font), letter) == nullptr) return false;
        }
        text.remove_prefix(std::max(bytes, 1));
    }
    return true;
}

void Kit::paragraph(Rect rect, std::string_view text, TextStyle style) {
    ImFont& font = state_->font(style.font);
    const float room = rect.width * state_->scale;
    const float step = std::round(imgui::size_of(font) * line_spacing);
    float top = rect.y * state_->scale;
    float width = 0;
    wrap(font, text, room, [&](std::string_view line) {
        width =
            std::max(width, draw_line(font, line, rect.x * state_->scale, room, top, style) / state_->scale);
        top += step;
    });
    const float height = imgui::size_of(font) / state_->scale;
    const Rect taken{rect.x + (rect.width - width) * left_share(style.align), rect.y, width,
                     (top - step) / state_->scale + height - rect.y};
    state_->add_label(text, top > rect.bottom() * state_->scale + step / 2,
                      taken.inset(0, line_margin * height));
}

float Kit::text_width(std::string_view text, Font font) const {
    return width_of(state_->font(font), text) / state_->scale;
}

float Kit::paragraph_height(std::string_view text, float width, Font font) const {
    ImFont& face = state_->font(font);
    float lines = 0;
    wrap(face, text, width * state_->scale, [&](std::string_view) { ++lines; });
    return lines * std::round(imgui::size_of(face) * line_spacing) / state_->scale;
}

}  // namespace parlor::ui

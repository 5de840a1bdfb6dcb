#include "ui/paint.hpp"

#include <algorithm>
#include <utility>

#include <cmath>
#include <glm/common.hpp>
#include "ui/internal/kit_state.hpp"

namespace parlor::ui {
namespace {

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

}  // namespace

void panel(Kit& kit, Rect rect, Color fill_color) {
    kit.drawn.panels.push_back({rect, kit.layer});
    ui::plate(kit, rect, fill_color);
}

void plate(Kit& kit, Rect rect, Color fill_color) {
    // The shadow is made of rings, since stacked fills would cost a software driver the panel's area each.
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

void fade_down(Kit& kit, Rect rect, Color top, Color bottom) {
    canvas().AddRectFilledMultiColor(kit.top_left(rect), kit.bottom_right(rect), packed(top), packed(top),
                                     packed(bottom), packed(bottom));
}

void line(Kit& kit, glm::vec2 from, glm::vec2 to, Color color, float thickness) {
    from *= kit.scale;
    to *= kit.scale;
    canvas().AddLine({from.x, from.y}, {to.x, to.y}, packed(color), std::max(1.0F, thickness * kit.scale));
}

void outline(Kit& kit, Rect rect, Color color, float radius, float thickness) {
    imgui::add_outline(canvas(), kit.top_left(rect), kit.bottom_right(rect), packed(color),
                       radius * kit.scale, std::max(1.0F, std::round(thickness * kit.scale)));
}

void shape(Kit& kit, glm::vec2 centre, float radius, std::span<const glm::vec2> points, Color color) {
    // The fill is a fan from the first point, so a concave shape must start at an inner corner.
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

void turned(Kit& kit, glm::vec2 pivot, float radians, const std::function<void()>& draw) {
    const int first = canvas().VtxBuffer.Size;
    draw();
    const glm::vec2 centre = pivot * kit.scale;
    const glm::vec2 across{std::cos(radians), std::sin(radians)};
    const glm::vec2 down{-across.y, across.x};
    for (int at = first; at < canvas().VtxBuffer.Size; ++at) {
        ImVec2& position = canvas().VtxBuffer[at].pos;
        const glm::vec2 to = centre + across * (position.x - centre.x) + down * (position.y - centre.y);
        position = {to.x, to.y};
    }
}

void arriving(Kit& kit, std::string_view id, glm::vec2 offset, const std::function<void()>& draw) {
    constexpr float arrival_seconds = 0.22F;
    kit.glides.try_emplace(std::string(id), Kit::Glide{.value = 1});
    const glm::vec2 shift = glm::round(offset * kit.scale * ui::eased(kit, id, 0, arrival_seconds));
    const int first = canvas().VtxBuffer.Size;
    draw();
    for (int at = first; at < canvas().VtxBuffer.Size; ++at) {
        ImVec2& position = canvas().VtxBuffer[at].pos;
        position = {position.x + shift.x, position.y + shift.y};
    }
}

void floating(Kit& kit, const std::function<void()>& draw) {
    const bool was_floating = std::exchange(kit.floating, true);
    draw();
    kit.floating = was_floating;
}

}  // namespace parlor::ui

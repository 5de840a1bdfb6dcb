// A Font at the size at which it is drawn.
#pragma once

#include "render/text/shaping.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

/// Its lengths are in interface units. All but `em` come to whole pixels.
struct TypeSize {
    /// `share` is of the font's full size.
    TypeSize(const Kit& kit, Font font, float share = 1);

    render::TextFormat format;
    float em = 0;
    float height = 0;  ///< Of a line.
    float ascent = 0;  ///< From the top of a line to its baseline.
    float step = 0;    ///< From one baseline to the next.
};

/// The share of the room to spare that goes on the left.
constexpr float left_share(Align align) {
    return align == Align::left ? 0 : align == Align::centre ? 0.5F : 1;
}

/// Draws a line whose top left is at `corner`.
void draw_shaped_line(Kit& kit, const render::ShapedLine& line, const TypeSize& size, glm::vec2 corner,
                      Color color);

}  // namespace parlor::ui

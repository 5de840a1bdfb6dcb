#include "monopoly/art/canvas.hpp"
#include "monopoly/art/paint.hpp"

namespace parlor::monopoly {

render::Image paint_mortgage_stamp(const Edition& edition) {
    using namespace art;
    constexpr int width = 512;
    constexpr int height = 320;
    constexpr Box whole{{width / 2, height / 2}, {width, height}};
    const Theme& theme = edition.theme;
    const Font font("Inter-Bold.otf");

    Canvas canvas(width, height, whole);
    canvas.rectangle(whole).fill(rgb(theme.ink, 0.42F));
    for (int x = 0; x < width + height; x += 52) canvas.segment({x, 0}, {x - height, height});
    canvas.stroke(rgb(theme.ink, 0.3F), 12);

    // Along an edge, so that it covers the price and not the name.
    const Box label{{whole.centre.x, height - 48}, {400, 80}};
    canvas.rectangle(label, 14).fill(rgb(theme.ink));
    canvas.text("MORTGAGED", label.inset(8), {.font = &font, .size = 56, .color = rgb(theme.accent)});
    return std::move(canvas).finish();
}

}  // namespace parlor::monopoly

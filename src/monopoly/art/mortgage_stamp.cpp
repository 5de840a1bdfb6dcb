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
    canvas.rectangle(whole).fill(rgb(theme.ink, 0.38F));
    for (int x = 0; x < width + height; x += 52) canvas.segment({x, 0}, {x - height, height});
    canvas.stroke(rgb(theme.ink, 0.24F), 12);

    // Along an edge, where it covers the least of the name.
    const Box label{{whole.centre.x, height - 33}, {380, 62}};
    canvas.rectangle(label, 10).fill(rgb(theme.ink));
    canvas.text("MORTGAGED", label.inset(3), {.font = &font, .size = 52, .color = rgb(theme.accent)});
    return std::move(canvas).finish();
}

}  // namespace parlor::monopoly

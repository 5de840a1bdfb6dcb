// What is laid over the board as the game goes: owners' tags, the frame of a chosen square, and the title.
#include <algorithm>
#include <string>
#include <vector>

#include "monopoly/art/canvas.hpp"
#include "monopoly/art/layout.hpp"
#include "monopoly/art/paint.hpp"

namespace parlor::monopoly {
namespace {

using art::blend;
using art::Box;
using art::Canvas;
using art::rgb;
using render::Typeface;

constexpr std::uint32_t tag_ink = 0x0C1118;
constexpr std::uint32_t tag_rim = 0xFFFDF5;
constexpr glm::vec2 tag_medallion{0, -0.205F};
constexpr float tag_medallion_radius = 0.19F;

/// The canvas is clear, with the origin in its middle. Its unit is a square's width.
Canvas mark_canvas(glm::vec2 size) {
    constexpr float pixels_per_unit = 220;
    const glm::ivec2 pixels(size * pixels_per_unit);
    return {pixels.x, pixels.y, {{}, size}};
}

/// A shield with a peak and rounded corners, which reaches `margin` beyond its core.
void draw_shield(Canvas& canvas, float margin, art::Color color, float drop = 0) {
    std::vector<glm::vec2> core{{0, -0.25F},      {0.36F, -0.04F},  {0.36F, 0.275F},
                                {-0.36F, 0.275F}, {-0.36F, -0.04F}, {0, -0.25F}};
    for (glm::vec2& point : core) point.y += drop;
    canvas.polyline(core).fill(color);
    canvas.polyline(core).stroke(color, 2 * margin);
}

void draw_tag_die(Canvas& canvas, glm::vec2 centre) {
    const Box face{centre, {0.24F, 0.27F}};
    canvas.rectangle(face, 0.05F).fill(rgb(tag_ink));
    for (const float pip : {-0.065F, 0.0F, 0.065F}) canvas.circle(centre + glm::vec2{pip, -pip}, 0.03F);
    canvas.fill(rgb(tag_rim));
}

/// Letters narrow before they shrink, since height is what a slanting view takes from them.
void draw_tag_text(Canvas& canvas, const std::string& text, Box box, art::TextStyle style) {
    const float natural_width = art::fit_text(text, glm::vec2{100}, style).shaped.width * style.size;
    style.squeeze = std::clamp(0.98F * box.size.x / natural_width, 0.56F, 0.92F);
    canvas.text(text, box, style);
}

}  // namespace

render::Image paint_tag(const TagDesign& design, const Language& language) {
    Canvas canvas = mark_canvas(layout::tag_size);
    draw_shield(canvas, 0.1F, rgb(tag_ink), 0.02F);
    draw_shield(canvas, 0.1F, rgb(tag_ink));
    draw_shield(canvas, 0.088F, rgb(tag_rim));
    draw_shield(canvas, 0.07F, blend(design.color, 0xFFFFFF, 0.14F));
    if (design.kind == TagDesign::Kind::mortgaged)
        canvas.rectangle({{0, 0.19F}, {0.92F, 0.35F}}, 0.08F).fill(rgb(tag_ink));

    canvas.circle(tag_medallion, tag_medallion_radius).fill(rgb(tag_rim));
    canvas.circle(tag_medallion, tag_medallion_radius - 0.018F).fill(rgb(tag_ink));
    std::vector<glm::vec2> symbol = design.symbol;
    for (glm::vec2& point : symbol) point = tag_medallion + point * 0.128F;
    canvas.polyline(symbol).fill(blend(design.color, 0xFFFFFF, 0.2F));

    constexpr Box line{{0, 0.15F}, {0.8F, 0.42F}};
    constexpr art::TextStyle digits{Typeface::sans_bold, 0.36F, rgb(tag_ink)};
    switch (design.kind) {
        case TagDesign::Kind::sum:
            draw_tag_text(canvas, dollars(design.figure).in(language), line, digits);
            break;
        case TagDesign::Kind::times_roll:
            draw_tag_text(
                canvas,
                msg_in("a rent, before a picture of a die", "{times}×", {{"times", number(design.figure)}})
                    .in(language),
                line.without({1, 0}, 0.28F), digits);
            draw_tag_die(canvas, line.strip({1, 0}, 0.28F).centre);
            break;
        case TagDesign::Kind::mortgaged:
            draw_tag_text(canvas, msg_in("in place of a square's rent", "Mortgaged").in(language),
                          {{0, 0.17F}, {0.86F, 0.34F}}, {Typeface::sans_bold, 0.28F, rgb(tag_rim)});
    }
    return std::move(canvas).finish();
}

render::Image paint_house_count(int houses, const Language& language) {
    Canvas canvas = mark_canvas(layout::house_count_size);
    const std::vector<glm::vec2> outline{{0, -0.18F},     {0.15F, -0.07F},  {0.15F, 0.18F},
                                         {-0.15F, 0.18F}, {-0.15F, -0.07F}, {0, -0.18F}};
    canvas.polyline(outline).stroke(rgb(tag_rim), 0.05F);
    canvas.polyline(outline).fill(rgb(0x0B5A28));
    canvas.text(number(houses).in(language), {{0, 0.025F}, {0.28F, 0.4F}},
                {Typeface::sans_bold, 0.32F, rgb(tag_rim)});
    return std::move(canvas).finish();
}

render::Image paint_highlight(glm::vec2 size) {
    constexpr int steps = 8;
    constexpr float corner = 0.07F;
    const Box square{{}, size};
    Canvas canvas = mark_canvas(size + 2 * highlight_reach);
    for (int step = steps; step > 0; --step)
        canvas.rectangle(square, corner).stroke(rgb(0xFFA000, 0.16F), 2 * highlight_reach * step / steps);
    canvas.rectangle(square, corner).stroke(rgb(0x4A2A00, 0.9F), 0.13F);
    canvas.rectangle(square, corner).stroke(rgb(0xFFDA45), 0.08F);
    return std::move(canvas).finish();
}

render::Image paint_title(const Theme& theme, glm::vec2 size, const Language& language) {
    Canvas canvas = mark_canvas(size);
    canvas.text(from_data(theme.title).in(language), {{}, size},
                {Typeface::serif_bold, 0.7F * size.y, rgb(theme.accent)});
    return std::move(canvas).finish();
}

}  // namespace parlor::monopoly

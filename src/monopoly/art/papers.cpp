// The small things that lie on the table: deeds, bills, mats, and the veil over a mortgaged square.
#include "monopoly/art/canvas.hpp"
#include "monopoly/art/ornaments.hpp"
#include "monopoly/art/paint.hpp"

namespace parlor::monopoly {
namespace {

using art::blend;
using art::bottom;
using art::Box;
using art::Canvas;
using art::Color;
using art::is_light;
using art::rgb;
using art::top;
using render::Typeface;

Message mortgaged_stamp() {
    // Translators: This is stamped on a mortgaged deed.
    return msg("MORTGAGED");
}

constexpr Box sheet(float width, float height) {
    return {{width / 2, height / 2}, {width, height}};
}

Canvas canvas_of(Box whole, Color ground) {
    Canvas canvas(static_cast<int>(whole.size.x), static_cast<int>(whole.size.y), whole);
    canvas.rectangle(whole).fill(ground);
    return canvas;
}

/// The canvas is clear, with the origin in its middle.
Canvas canvas_in_board_units(glm::vec2 size) {
    constexpr float pixels_per_unit = 200;
    return {
        static_cast<int>(size.x * pixels_per_unit), static_cast<int>(size.y * pixels_per_unit), {{}, size}};
}

/// Draws slanting lines, which join up where a square box is tiled.
void hatch(Canvas& canvas, Box box, int lines, Color color) {
    const float step = box.size.x / static_cast<float>(lines);
    for (int line = 0; static_cast<float>(line) * step <= box.size.x + box.size.y; ++line) {
        const glm::vec2 from = box.top_left() + glm::vec2{static_cast<float>(line) * step, 0};
        canvas.segment(from, from + glm::vec2{-box.size.y, box.size.y});
    }
    canvas.stroke(color, step / 4);
}

}  // namespace

render::Image paint_deed(const Edition& edition, Square deed, bool back, const Language& language) {
    constexpr Box whole = sheet(192, 248);
    constexpr float band_depth = 62;
    const Theme& theme = edition.theme;
    const SquareInfo& info = edition.board[deed];
    const Color color = rgb(theme.group(info).color);
    const Color ink = rgb(back ? theme.paper : theme.ink);

    Canvas canvas = canvas_of(whole, back ? blend(theme.ink, theme.paper, 0.14F) : rgb(theme.paper));
    // In a fan, only this strip shows of all but the last deed.
    const Box band = whole.inset(10).strip(top, band_depth - 10);
    if (back) {
        hatch(canvas, whole, 5, rgb(theme.paper, 0.16F));
        canvas.rectangle(band.inset(4), 6).stroke(color, 9);
    } else {
        canvas.rectangle(band, 6).fill(color);
        draw_group_symbol(canvas, info.group, band.centre, 17,
                          rgb(is_light(color) ? theme.field : theme.paper));
    }
    const Box body = whole.without(top, band_depth).inset(14);
    canvas.text(from_data(theme.name(deed)).in(language), body.without(bottom, 48),
                {Typeface::sans_bold, 44, ink});
    canvas.text((back ? mortgaged_stamp() : dollars(info.price)).in(language), body.strip(bottom, 44),
                {Typeface::sans_bold, 36, back ? rgb(theme.accent) : blend(theme.ink, theme.accent, 0.3F)});
    canvas.rectangle(whole).stroke(rgb(theme.ink, 0.55F), 8);
    return std::move(canvas).finish();
}

render::Image paint_bill(const Theme& theme, int rank, Money value, const Language& language) {
    constexpr Box whole = sheet(160, 352);
    constexpr Box printed = whole.inset(11);
    const std::uint32_t color = theme.groups.at(rank).color;
    const glm::vec2 seal{whole.centre.x, 178};

    Canvas canvas = canvas_of(whole, blend(theme.paper, color, 0.25F));
    canvas.rectangle(whole).stroke(rgb(theme.ink, 0.6F), 7);
    canvas.rectangle(printed, 8).clip();
    canvas.rectangle(printed).fill(blend(color, theme.ink, 0.42F));
    for (int swell = 0; swell < 3; ++swell) {
        const auto step = static_cast<float>(swell);
        flood(canvas, theme.motif, whole.without(top, 130 + 44 * step), 0.5F * step,
              blend(color, theme.ink, 0.28F - 0.14F * step));
    }
    canvas.text(std::to_string(value), {{whole.centre.x, 64}, {128, 100}},
                {.typeface = Typeface::sans_bold,
                 .size = 90,
                 .color = rgb(theme.paper),
                 .squeeze = value < 100 ? 1 : 0.74F});
    canvas.circle(seal, 50).fill(rgb(theme.paper));
    canvas.circle(seal, 50).stroke(rgb(theme.accent), 5);
    canvas.picture(theme, theme.squares.at(start_square).art, {seal, glm::vec2{70}});
    canvas.text(from_data(theme.title).in(language), {{whole.centre.x, 290}, {120, 80}},
                {Typeface::serif_bold, 34, rgb(is_light(rgb(color)) ? theme.ink : theme.paper)});
    return std::move(canvas).finish();
}

render::Image paint_mortgage_veil(const Theme& theme) {
    constexpr Box whole = sheet(256, 256);
    Canvas canvas = canvas_of(whole, rgb(theme.ink, 0.3F));
    hatch(canvas, whole, 6, rgb(theme.ink, 0.12F));
    return std::move(canvas).finish();
}

render::Image paint_mat(const MatDesign& design) {
    constexpr std::uint32_t leather = 0x1C2028;
    constexpr float stitch = 0.1F;
    const Box whole{{}, design.size};
    const Color thread = blend(leather, design.color, 0.5F);
    Canvas canvas = canvas_in_board_units(design.size);
    canvas.rectangle(whole.inset(-1)).fill(blend(leather, design.color, 0.82F));
    canvas.rectangle(whole.inset(0.04F), 0.11F).fill(rgb(0x0E1014));
    canvas.rectangle(whole.inset(0.055F), 0.1F).fill(blend(leather, design.color, 0.09F));
    const Box seam = whole.inset(0.09F);
    for (int at = 1; static_cast<float>(at + 1) * stitch < seam.size.x; ++at) {
        for (const float y : {0.0F, seam.size.y}) {
            const glm::vec2 from = seam.top_left() + glm::vec2{static_cast<float>(at) * stitch, y};
            canvas.segment(from, from + glm::vec2{stitch / 2, 0});
        }
    }
    canvas.stroke(thread, 0.012F);
    for (const Box slot : design.slots) canvas.rectangle(slot, 0.04F);
    canvas.fill(rgb(0x000000, 0.22F));
    if (!design.label.empty())
        canvas.text(design.label, design.label_box, {Typeface::serif_bold, 0.44F, rgb(design.color)});
    return std::move(canvas).finish();
}

}  // namespace parlor::monopoly

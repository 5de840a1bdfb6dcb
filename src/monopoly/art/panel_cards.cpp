#include "monopoly/art/panel_cards.hpp"

#include <string>
#include <utility>

#include "monopoly/art/canvas.hpp"
#include "monopoly/art/ornaments.hpp"

namespace parlor::monopoly {
namespace {

constexpr art::Box small_card{{48, 64}, {96, 128}};
constexpr art::Box small_card_print = small_card.inset(5);
constexpr float small_band_depth = 31;
constexpr float small_price_depth = 24;
constexpr std::uint32_t stamp_red = 0xA8322A;

art::Canvas blank_small_card(const Theme& theme, glm::ivec2 pixels, art::Color paper) {
    art::Canvas canvas(pixels.x, pixels.y, small_card);
    canvas.rectangle(small_card, 7).fill(art::blend(theme.paper, theme.ink, 0.4F));
    canvas.rectangle(small_card.inset(1), 6).fill(paper);
    return canvas;
}

void draw_deed_emblem(art::Canvas& canvas, const Edition& edition, Square deed, glm::vec2 centre,
                      float radius) {
    const Theme& theme = edition.theme;
    const std::string& picture = theme.squares.at(deed).art;
    if (picture.empty()) {
        const bool light = art::is_light(art::rgb(theme.group(edition.board[deed]).color));
        art::draw_group_symbol(canvas, edition.board[deed].group, centre, 0.62F * radius,
                               art::rgb(light ? theme.field : theme.paper));
        return;
    }
    canvas.circle(centre, radius).fill(art::rgb(theme.paper));
    canvas.picture(theme, picture, {centre, glm::vec2{1.6F * radius}});
}

}  // namespace

render::Image paint_small_deed(const Edition& edition, Square deed, bool mortgaged, glm::ivec2 pixels,
                               const Language& language) {
    const Theme& theme = edition.theme;
    const SquareInfo& info = edition.board[deed];
    art::Canvas canvas =
        blank_small_card(theme, pixels, art::blend(theme.paper, theme.ink, mortgaged ? 0.24F : 0));
    const art::Box band = small_card_print.strip(art::top, small_band_depth);
    canvas.rectangle(band, 3).fill(art::rgb(theme.group(info).color));
    canvas.rectangle(small_card_print, 3).stroke(art::rgb(theme.ink, 0.7F), 1.2F);
    if (mortgaged) {
        const art::Box stamp{band.centre + glm::vec2{0, 8}, {small_card.size.x, 19}};
        canvas.rectangle(stamp).fill(art::rgb(stamp_red));
        canvas.text(msg("MORTGAGED").in(language), stamp.inset(2),
                    {.size = 15, .color = art::rgb(0xFFFFFF), .squeeze = 0.9F});
    } else {
        draw_deed_emblem(canvas, edition, deed, band.centre, 14);
    }

    const art::Box body = small_card_print.without(art::top, small_band_depth);
    const art::Box price = body.strip(art::bottom, small_price_depth);
    canvas.text(from_data(theme.name(deed)).in(language),
                body.without(art::bottom, small_price_depth).inset(3),
                {render::Typeface::serif_bold, 23, art::rgb(theme.ink), 1});
    const glm::vec2 rule = price.strip(art::top, 0).centre;
    canvas.segment(rule - glm::vec2{26, 0}, rule + glm::vec2{26, 0}).stroke(art::rgb(theme.ink, 0.3F), 1);
    canvas.text(dollars(info.price).in(language), price.inset(2), {.size = 18, .color = art::rgb(theme.ink)});
    return std::move(canvas).finish();
}

render::Image paint_small_jail_card(const Theme& theme, glm::ivec2 pixels, const Language& language) {
    constexpr float picture_depth = 68;
    art::Canvas canvas = blank_small_card(theme, pixels, art::blend(theme.paper, theme.accent, 0.45F));
    canvas.rectangle(small_card_print, 3).stroke(art::rgb(theme.ink, 0.7F), 1.2F);
    canvas.picture(theme, theme.squares.at(jail_square).art,
                   small_card_print.strip(art::top, picture_depth).inset(6));
    canvas.text(msg("Get out of jail").in(language),
                small_card_print.without(art::top, picture_depth).inset(3),
                {render::Typeface::serif_bold, 21, art::rgb(theme.ink), 1});
    return std::move(canvas).finish();
}

render::Image paint_small_banknote(const Theme& theme, glm::ivec2 pixels) {
    constexpr std::uint32_t green = 0x2E6B52;
    art::Canvas canvas = blank_small_card(theme, pixels, art::blend(theme.paper, green, 0.16F));
    canvas.rectangle(small_card_print, 3).clip();
    canvas.rectangle(small_card_print).fill(art::rgb(green));
    for (int ring = 1; ring <= 12; ++ring) canvas.circle(small_card.centre, 6.5F * static_cast<float>(ring));
    canvas.stroke(art::rgb(theme.paper, 0.22F), 1.2F);
    for (const glm::vec2 end : {art::top, art::bottom}) {
        const glm::vec2 seal = small_card.centre + end * 39.0F;
        canvas.circle(seal, 15).fill(art::rgb(theme.paper));
        canvas.circle(seal, 15).stroke(art::rgb(theme.accent), 2);
        canvas.picture(theme, theme.squares.at(start_square).art, {seal, glm::vec2{21}});
    }
    const art::Box blank{small_card.centre, {small_card.size.x, 34}};
    canvas.rectangle(blank).fill(art::rgb(theme.paper));
    canvas.rectangle(blank).stroke(art::rgb(theme.accent), 2);
    return std::move(canvas).finish();
}

render::Image paint_deed_emblem(const Edition& edition, Square deed, glm::ivec2 pixels) {
    art::Canvas canvas(pixels.x, pixels.y, {{}, {32, 32}});
    draw_deed_emblem(canvas, edition, deed, {}, 15.5F);
    return std::move(canvas).finish();
}

}  // namespace parlor::monopoly

#include "monopoly/table/panels/card_art.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "monopoly/art/panel_cards.hpp"
#include "monopoly/table/panels/context.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

void draw_card_shadow(ui::Kit& kit, ui::Rect card, float opacity) {
    ui::fill(kit, {card.x, card.y + 2, card.width + 1, card.height}, ui::color::shade.faded(0.35F * opacity),
             card.width / 12);
}

}  // namespace

CardArt::CardArt(scene::Stage& stage, const GameInfo& game)
    : stage_(stage),
      game_(game),
      edition_(std::make_shared<const Edition>(game.edition)),
      textures_(stage.assets().group(fmt::format("panel cards {}", game.edition.fingerprint))) {}

void CardArt::draw(ui::Kit& kit, ui::Rect rect, const std::string& label, float opacity, Painter paint) {
    // Whole pixels keep the print sharp.
    const float scale = ui::pixels_per_unit(kit);
    const glm::vec2 corner = glm::round(glm::vec2{rect.x, rect.y} * scale) / scale;
    const glm::ivec2 pixels = glm::max(glm::round(glm::vec2{rect.width, rect.height} * scale), 1.0F);
    const glm::vec2 size = glm::vec2(pixels) / scale;
    const render::TextureId texture = stage_.assets().texture(
        *textures_, fmt::format("{} {} {} {}", label, pixels.x, pixels.y, stage_.language().code()),
        render::Texture::Use::overlay,
        [edition = edition_, language = stage_.language(), pixels, painter = std::move(paint)] {
            return painter(*edition, pixels, language);
        });
    ui::picture(kit, {corner.x, corner.y, size.x, size.y}, texture, opacity);
}

void CardArt::deed(ui::Kit& kit, ui::Rect rect, const TableView& state, Square square, float opacity) {
    const bool mortgaged = state.mortgaged.contains(square);
    draw_card_shadow(kit, rect, opacity);
    draw(kit, rect, fmt::format("deed {} {}", square, mortgaged), opacity,
         [square, mortgaged](const Edition& edition, glm::ivec2 pixels, const Language& language) {
             return paint_small_deed(edition, square, mortgaged, pixels, language);
         });
    const int level = state.level(square);
    if (level == 0) return;
    const bool hotel = level == game_.rules.options.hotel_level();
    const int count = hotel ? 1 : level;
    const float each = rect.width * (hotel ? 0.3F : 0.2F);
    ui::Rect row = ui::Rect::around({rect.centre().x, rect.y + 0.16F * rect.height},
                                    each * static_cast<float>(count), 0.24F * rect.width);
    ui::fill(kit, row.inset(-2, 0), {game_.edition.theme.ink}, 3);
    for (int at = 0; at < count; ++at)
        draw_building_mark(kit, row.cut_left(each).centre(), 0.82F * each, hotel);
}

void CardArt::jail_card(ui::Kit& kit, ui::Rect rect, float opacity) {
    draw_card_shadow(kit, rect, opacity);
    draw(kit, rect, "jail card", opacity,
         [](const Edition& edition, glm::ivec2 pixels, const Language& language) {
             return paint_small_jail_card(edition.theme, pixels, language);
         });
}

void CardArt::banknote(ui::Kit& kit, ui::Rect rect, Money sum) {
    draw_card_shadow(kit, rect, 1);
    draw(kit, rect, "banknote", 1, [](const Edition& edition, glm::ivec2 pixels, const Language&) {
        return paint_small_banknote(edition.theme, pixels);
    });
    const ui::Rect blank = rect.inset(2, 0);
    const bool roomy = ui::text_width(kit, dollars(sum), ui::Font::heading) <= blank.width;
    ui::text(kit, blank, dollars(sum),
             {roomy ? ui::Font::heading : ui::Font::label, {game_.edition.theme.ink}, ui::Align::centre});
}

void CardArt::emblem(ui::Kit& kit, ui::Rect rect, Square square) {
    draw(kit, rect, fmt::format("emblem {}", square), 1,
         [square](const Edition& edition, glm::ivec2 pixels, const Language&) {
             return paint_deed_emblem(edition, square, pixels);
         });
}

void CardArt::holdings(ui::Kit& kit, ui::Rect row, const TableView& state, Seat seat) {
    const Message cash = dollars(state.players[seat].cash);
    ui::text(kit, row.cut_left(ui::text_width(kit, cash, ui::Font::strong) + 2, 10), cash,
             {ui::Font::strong});
    const std::vector<Square> deeds = by_group(game_.rules.board, state.players[seat].deeds);
    ui::Rect card{row.x, row.y, row.height / small_card_shape, row.height};
    const auto gaps = static_cast<float>(std::max<std::ptrdiff_t>(std::ssize(deeds) - 1, 1));
    const float pitch = std::min(card.width + 3, (row.width - card.width) / gaps);
    for (const Square square : deeds) {
        deed(kit, card, state, square);
        card.x += pitch;
    }
}

void draw_building_mark(ui::Kit& kit, glm::vec2 centre, float size, bool hotel) {
    constexpr std::array<glm::vec2, 5> house{{{0, -1}, {1, -0.1F}, {1, 0.9F}, {-1, 0.9F}, {-1, -0.1F}}};
    if (!hotel) return ui::shape(kit, centre, size / 2, house, ui::color::gain);
    constexpr std::array<glm::vec2, 4> roof{
        {{-0.7F, -0.85F}, {0.7F, -0.85F}, {1.15F, -0.2F}, {-1.15F, -0.2F}}};
    constexpr ui::Color red{0xF0705F};
    ui::shape(kit, centre, size / 2, roof, red);
    const ui::Rect walls{centre.x - 0.45F * size, centre.y - 0.1F * size, 0.9F * size, 0.5F * size};
    ui::fill(kit, walls, ui::mix(red, ui::color::paper, 0.7F));
    ui::fill(kit, walls.inset(0.33F * size, 0).cut_bottom(0.34F * size), red);
}

}  // namespace parlor::monopoly

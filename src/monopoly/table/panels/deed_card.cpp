#include "monopoly/table/panels/deed_card.hpp"

#include <algorithm>
#include <cmath>

#include "monopoly/text/explanations.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

constexpr float deed_radius = 8;
constexpr float deed_border = 6;
constexpr float deed_margin = 9;
constexpr float deed_band_height = 48;
constexpr float deed_emblem_size = 30;
constexpr float deed_subtitle_height = 22;
constexpr float deed_row_height = 17;
constexpr float deed_rule_height = 7;
constexpr float small_print_height = 15;
constexpr ui::Color mortgage_ink{0xA8322A};

void draw_deed_band(PanelContext& context, ui::Rect band, Square deed) {
    const ui::Color color{context.game.group(deed).color};
    ui::fill(context.kit, band, color, 3);
    band = band.inset(narrow_gap, 2);
    const ui::Rect emblem = band.cut_left(deed_emblem_size, 2);
    context.cards.emblem(context.kit, ui::Rect::around(emblem.centre(), emblem.width, emblem.width), deed);
    const Message name = context.game.square_name(deed);
    const float name_width = ui::text_width(context.kit, name, ui::Font::engraved);
    // A name that has the room stands in the middle of the card.
    band.cut_right(std::clamp(band.width - name_width, 0.0F, deed_emblem_size + 2));
    ui::text(context.kit, band.cut_top(small_print_height + 1), context.game.group_name(deed),
             {ui::Font::caption, ui::ink_for(color).faded(0.85F), ui::Align::centre});
    const bool fits = name_width * ui::smallest_text_share <= band.width - 1;
    ui::text(context.kit, band, name,
             {fits ? ui::Font::engraved : ui::Font::strong, ui::ink_for(color), ui::Align::centre});
}

/// Dots lead from the label to the sum.
void draw_rent_row(ui::Kit& kit, ui::Rect line, const DeedRow& row, ui::Font font, ui::Color ink) {
    const float pixel = 1 / ui::pixels_per_unit(kit);
    const float dot_size = std::max(std::round(1 / pixel), 1.0F) * pixel;
    const float dot_pitch = 4 * dot_size;
    ui::text(kit, line.cut_right(ui::text_width(kit, row.sum, ui::Font::label), narrow_gap), row.sum,
             {ui::Font::label, ink, ui::Align::right});
    ui::text(kit, line, row.label, {font, ink});
    const auto dots = static_cast<int>((line.width - ui::text_width(kit, row.label, font)) / dot_pitch);
    for (int dot = 1; dot < dots; ++dot)
        ui::fill(kit,
                 {line.right() - dot_pitch * static_cast<float>(dot), line.bottom() - 5, dot_size, dot_size},
                 ink.faded(0.45F));
}

}  // namespace

float least_deed_card_height() {
    return 2 * deed_margin + deed_band_height + deed_subtitle_height + 2 * deed_row_height;
}

float deed_card_height(const GameInfo& game, Square deed) {
    const auto rents = static_cast<float>(rent_rows(game, deed).size());
    return least_deed_card_height() + deed_row_height * (rents - 2) + deed_rule_height +
           2 * small_print_height + 2;
}

void draw_deed_card(PanelContext& context, ui::Rect rect, Square deed) {
    ui::Kit& kit = context.kit;
    const GameInfo& game = context.game;
    const bool whole = rect.height + 1 >= deed_card_height(game, deed);
    const bool mortgaged = context.shown.mortgaged.contains(deed);
    const ui::Color ink{game.edition.theme.ink};
    ui::fill(kit, rect, ui::mix({game.edition.theme.paper}, ink, mortgaged ? 0.14F : 0), deed_radius);
    ui::outline(kit, rect.inset(deed_border), ink.faded(0.7F), narrow_gap);
    rect = rect.inset(deed_margin);
    draw_deed_band(context, rect.cut_top(deed_band_height), deed);

    rect = rect.inset(deed_border, 0);
    ui::text(kit, rect.cut_top(deed_subtitle_height),
             ui::fitted(kit, deed_subtitle(game, context.shown, deed), rect.width, ui::Font::label),
             {ui::Font::label, mortgaged ? mortgage_ink : ink, ui::Align::centre});
    int until_marked = row_in_force(game, context.shown, deed);
    std::vector<DeedRow> rents = rent_rows(game, deed);
    if (!whole) {
        // The lowest rents and the highest say most about a deed.
        const auto room =
            std::max<std::ptrdiff_t>(std::lround(std::floor((rect.height + 1) / deed_row_height)), 2);
        if (room < std::ssize(rents)) rents.erase(rents.begin() + room - 1, rents.end() - 1);
        until_marked = -1;
    }
    for (const DeedRow& row : rents) {
        const ui::Rect line = rect.cut_top(deed_row_height);
        const bool marked = until_marked-- == 0;
        if (marked)
            ui::fill(kit, line.inset(-narrow_gap, 0), ui::Color{game.group(deed).color}.faded(0.35F), 3);
        draw_rent_row(kit, line, row, marked ? ui::Font::label : ui::Font::caption, ink);
    }
    if (!whole) return;
    ui::fill(kit, rect.cut_top(deed_rule_height).inset(0, 3), ink.faded(0.3F));
    for (const Message& words : small_print(game, deed))
        ui::text(kit, rect.cut_top(small_print_height), words,
                 {ui::Font::caption, ink.faded(0.75F), ui::Align::centre});
}

ui::Rect place_beside(glm::vec2 place, glm::vec2 size, ui::Rect room) {
    // This clears a square, or a small card.
    constexpr float clearance = 56;
    const glm::vec2 inward = room.centre() - place;
    const bool sideways = std::abs(inward.x) * room.height > std::abs(inward.y) * room.width;
    const int axis = sideways ? 0 : 1;
    place[axis] += std::copysign(clearance + size[axis] / 2, inward[axis]);
    ui::Rect rect = ui::Rect::around(place, size.x, size.y);
    rect.x = std::max(std::min(rect.x, room.right() - size.x), room.x);
    rect.y = std::max(std::min(rect.y, room.bottom() - size.y), room.y);
    return rect;
}

}  // namespace parlor::monopoly

#include "catan/table/card_widgets.hpp"

#include <fmt/core.h>

#include "catan/table/wording.hpp"

namespace parlor::catan {

using ui::Align;
using ui::Font;
using ui::Rect;
namespace color = ui::color;

void draw_badge(ui::Kit& kit, glm::vec2 centre, int count) {
    const Rect disc = Rect::around(centre, count > 9 ? 27 : 22, 22);
    kit.fill(disc, color::well, 11);
    kit.outline(disc, color::text.faded(0.7F), 11);
    kit.text(disc, std::to_string(count), {Font::label, color::text, Align::centre});
}

void draw_tally(Desk& desk, Rect rect, Resource resource, int count) {
    const float opacity = count > 0 ? 1 : 0.35F;
    const float size = std::min(rect.height, rect.width / 2);
    desk.kit.picture(Rect::around(rect.cut_left(size, 1).centre(), size, size), desk.pictures.icons[resource],
                     opacity);
    desk.kit.text(rect, std::to_string(count),
                  {size > 24 ? Font::strong : Font::label, color::text.faded(opacity)});
}

void draw_cards(Desk& desk, Rect& rect, const Cards& cards) {
    const auto kinds =
        static_cast<float>(std::ranges::count_if(cards.counts, [](int count) { return count > 0; }));
    const float width = std::min(2 * rect.height, rect.width / std::max(kinds, 1.0F));
    for (const Resource resource : resources) {
        if (cards[resource] > 0) draw_tally(desk, rect.cut_left(width), resource, cards[resource]);
    }
}

void draw_development(Desk& desk, Rect rect, Development card, float opacity) {
    desk.kit.picture(rect, desk.pictures.development_cards[card], opacity);
    const std::string& name = desk.cast.theme.cards[card].name;
    const Font font = rect.width > 130 ? Font::heading : Font::label;
    const Rect band = rect.cut_bottom(0.22F * rect.height).inset(5, 0);
    if (desk.kit.text_width(name, font) <= band.width)
        desk.kit.text(band, name, {font, color::text.faded(opacity), Align::centre});
}

Rect picker_column(Rect rect, Resource resource) {
    return rect.column(static_cast<int>(resource), kind_count, 6);
}

bool resource_tile(Desk& desk, std::string_view id, Rect rect, Resource resource, bool picked,
                   std::string_view refusal) {
    ui::Kit& kit = desk.kit;
    const std::string tile = fmt::format("{}.{}", id, word_for(resource));
    const ui::Touch touch = kit.touch(tile, rect, word_for(resource), refusal);
    if (refusal.empty()) kit.prefer_focus(tile);
    const float opacity = refusal.empty() || picked ? 1 : 0.35F;
    kit.fill(rect, ui::mix(color::raised, color::text, 0.16F * touch.warmth).faded(opacity), 9);
    if (picked) kit.outline(rect, color::accent, 9, 2);
    kit.picture(Rect::around(rect.centre(), 40, 40), desk.pictures.icons[resource], opacity);
    return touch.clicked;
}

std::optional<Resource> pick_cards(Desk& desk, std::string_view id, Rect rect, Cards& cards,
                                   const PickerLimits& limits) {
    std::optional<Resource> added;
    for (const Resource resource : resources) {
        Rect tile = picker_column(rect, resource);
        const Rect less = tile.cut_bottom(24, 3);
        const std::string_view refusal =
            cards[resource] >= limits.most[resource] ? limits.beyond_most : limits.full;
        if (resource_tile(desk, id, tile, resource, cards[resource] > 0, refusal)) {
            ++cards[resource];
            added = resource;
        }
        if (cards[resource] == 0) {
            desk.kit.text(less, word_for(resource), {Font::caption, color::muted, Align::centre});
            continue;
        }
        draw_badge(desk.kit, {tile.right() - 9, tile.y + 9}, cards[resource]);
        if (ui::button(desk.kit, fmt::format("{}.{}.less", id, word_for(resource)), less, ui::icon::minus))
            --cards[resource];
    }
    return added;
}

}  // namespace parlor::catan

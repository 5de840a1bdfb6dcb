#include "catan/table/panels/card_widgets.hpp"

#include <fmt/core.h>

#include "catan/rules/names.hpp"
#include "catan/text/words.hpp"
#include "ui/focus.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {

using ui::Align;
using ui::Font;
using ui::Rect;
namespace color = ui::color;

int position_of(Resource resource) {
    return static_cast<int>(std::ranges::find(resources, resource) - resources.begin());
}

std::string resource_id(std::string_view prefix, Resource resource) {
    return fmt::format("{}.{}", prefix, name_in(resource_names, resource));
}

void draw_badge(ui::Kit& kit, glm::vec2 centre, int count) {
    const Rect disc = Rect::around(centre, count > 9 ? 27 : 22, 22);
    ui::fill(kit, disc, color::well, 11);
    ui::outline(kit, disc, color::text.faded(0.7F), 11);
    ui::text(kit, disc, number(count), {Font::label, color::text, Align::centre});
}

void draw_tally(PanelContext& context, Rect rect, Resource resource, int count) {
    const float opacity = count > 0 ? 1 : 0.35F;
    const float size = std::min(rect.height, rect.width / 2);
    ui::picture(context.kit, Rect::around(rect.cut_left(size, 1).centre(), size, size),
                context.pictures.icons[resource], opacity);
    ui::text(context.kit, rect, number(count),
             {size > 24 ? Font::strong : Font::label, color::text.faded(opacity)});
}

void draw_cards(PanelContext& context, Rect& rect, const Cards& cards) {
    const auto kinds =
        static_cast<float>(std::ranges::count_if(cards.counts, [](int count) { return count > 0; }));
    const float width = std::min(2 * rect.height, rect.width / std::max(kinds, 1.0F));
    for (const Resource resource : resources) {
        if (cards[resource] > 0) draw_tally(context, rect.cut_left(width), resource, cards[resource]);
    }
}

void draw_development(PanelContext& context, Rect rect, Development card, float opacity) {
    ui::picture(context.kit, rect, context.pictures.development_cards[card], opacity);
    const Message name = card_name(context.game.theme, card);
    const Font font = rect.width > 130 ? Font::heading : Font::label;
    const Rect band = rect.cut_bottom(0.22F * rect.height).inset(5, 0);
    if (ui::text_width(context.kit, name, font) <= band.width)
        ui::text(context.kit, band, name, {font, color::text.faded(opacity), Align::centre});
}

Rect picker_column(Rect rect, Resource resource) {
    return rect.column(position_of(resource), kind_count, 6);
}

bool resource_tile(PanelContext& context, std::string_view id, Rect rect, Resource resource, bool picked,
                   const Message& refusal) {
    ui::Kit& kit = context.kit;
    const std::string tile = resource_id(id, resource);
    const ui::Touch touch = ui::touch(kit, tile, rect, resource_label(resource), refusal);
    if (refusal.empty()) ui::prefer_focus(kit, tile);
    const float opacity = refusal.empty() || picked ? 1 : 0.35F;
    ui::fill(kit, rect, ui::mix(color::raised, color::text, 0.16F * touch.warmth).faded(opacity), 9);
    if (picked) ui::outline(kit, rect, color::accent, 9, 2);
    ui::picture(kit, Rect::around(rect.centre(), 40, 40), context.pictures.icons[resource], opacity);
    return touch.clicked;
}

std::optional<Resource> pick_cards(PanelContext& context, std::string_view id, Rect rect, Cards& cards,
                                   const PickerLimits& limits) {
    std::optional<Resource> added;
    for (const Resource resource : resources) {
        Rect tile = picker_column(rect, resource);
        const Rect less = tile.cut_bottom(24, 3);
        const Message& refusal = cards[resource] >= limits.most[resource] ? limits.beyond_most : limits.full;
        if (resource_tile(context, id, tile, resource, cards[resource] > 0, refusal)) {
            ++cards[resource];
            added = resource;
        }
        if (cards[resource] == 0) {
            ui::text(context.kit, less, resource_label(resource),
                     {Font::caption, color::muted, Align::centre});
            continue;
        }
        draw_badge(context.kit, {tile.right() - 9, tile.y + 9}, cards[resource]);
        if (ui::button(context.kit, resource_id(id, resource) + ".less", less, ui::icon::minus))
            --cards[resource];
    }
    return added;
}

}  // namespace parlor::catan

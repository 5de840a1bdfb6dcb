#include "catan/table/panels/card_widgets.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "catan/rules/names.hpp"
#include "catan/text/words.hpp"

namespace parlor::catan {

using ui::Align;
using ui::Font;
using ui::Rect;
namespace color = ui::color;

namespace {

// These are shares of a card's width.
constexpr float card_corner = 0.07F;
constexpr float spread_step = 0.24F;
constexpr float between_spreads = 0.1F;

constexpr ui::Color dimmed_print{0x70757B};
constexpr ui::Color dimmed_stock{0x6C6E6B};
constexpr ui::Color any_card_ground{0x1F4E5A};
constexpr float badge_size = 20;
constexpr float picked_lift = 3;
constexpr float less_button_height = 24;
constexpr float narrowest_card_with_names = 84;

void draw_card_shadow(ui::Kit& kit, Rect card, float opacity) {
    const float radius = card_corner * card.width;
    ui::fill(kit, {card.x - 2, card.y, card.width + 4, card.height + 3}, color::shade.faded(0.16F * opacity),
             radius + 2);
    ui::fill(kit, {card.x - 1, card.y, card.width + 2, card.height + 1.5F},
             color::shade.faded(0.28F * opacity), radius + 1);
}

}  // namespace

int position_of(Resource resource) {
    return static_cast<int>(std::ranges::find(resources, resource) - resources.begin());
}

std::string resource_id(std::string_view prefix, Resource resource) {
    return fmt::format("{}.{}", prefix, name_in(resource_names, resource));
}

std::vector<Resource> kinds_in(const Cards& cards) {
    std::vector<Resource> kinds;
    for (const Resource resource : resources) {
        if (cards[resource] > 0) kinds.push_back(resource);
    }
    return kinds;
}

Rect card_in(Rect room) {
    const float width = std::min(room.width, room.height / card_aspect);
    return Rect::around(room.centre(), width, width * card_aspect);
}

void draw_card(ui::Kit& kit, Rect card, render::TextureId face, bool dimmed, float opacity) {
    draw_card_shadow(kit, card, opacity);
    // A picture's own edge would be jagged once it is turned, so the print lies on smooth stock.
    const Rect print = card.inset(1 / ui::pixels_per_unit(kit));
    ui::fill(kit, card, (dimmed ? dimmed_stock : color::paper).faded(opacity * opacity),
             card_corner * card.width);
    ui::tinted_picture(kit, print, face, (dimmed ? dimmed_print : ui::Color{0xFFFFFF}).faded(opacity));
}

void draw_any_card(PanelContext& context, Rect card, bool dimmed) {
    ui::Kit& kit = context.kit;
    const float radius = card_corner * card.width;
    draw_card_shadow(kit, card, 1);
    ui::fill(kit, card, color::paper, radius);
    ui::fill(kit, card.inset(0.06F * card.width), any_card_ground, radius / 2);
    for (const Resource resource : resources) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(position_of(resource)) / kind_count;
        const glm::vec2 away{0.3F * std::sin(angle), 0.03F - 0.48F * std::cos(angle)};
        const float size = 0.3F * card.width;
        ui::picture(kit, Rect::around(card.centre() + away * card.width, size, size),
                    context.pictures.icons[resource]);
    }
    // The mark is a part of the print, which other cards may cover.
    ui::floating(kit, [&] {
        ui::text(kit, card, ui::icon::question,
                 {card.width > 44 ? Font::figure : Font::heading, color::paper, Align::centre});
    });
    if (dimmed) ui::fill(kit, card, color::panel.faded(0.7F), radius);
}

void draw_development(PanelContext& context, Rect card, Development kind, float opacity) {
    draw_card(context.kit, card, context.pictures.development_cards[kind], false, opacity);
    if (card.width < narrowest_card_with_names) return;
    card.cut_bottom(0.04F * card.height);
    const Rect band = card.cut_bottom(0.2F * card.height).inset(0.05F * card.width, 0);
    Rect rest = band;
    const auto print = [&](Rect line, const Message& name, Font font, ui::Color ink) {
        if (ui::text_width(context.kit, name, font) * ui::smallest_text_share < line.width - 2)
            ui::text(context.kit, line, name, {font, ink.faded(opacity), Align::centre});
    };
    ui::floating(context.kit, [&] {
        if (band.height >= 2 * caption_height)
            print(rest.cut_bottom(caption_height), familiar_aside(kind), Font::caption, color::accent);
        print(rest, card_name(context.game.theme, kind), Font::label, color::text);
    });
}

void draw_badge(ui::Kit& kit, Rect card, int count) {
    const Rect disc{card.x - 2, card.y - 4, count > 9 ? 1.3F * badge_size : badge_size, badge_size};
    ui::fill(kit, disc.inset(-1), color::ink.faded(0.7F), badge_size);
    ui::fill(kit, disc, color::paper, badge_size);
    // Cards overlap on purpose, and their badges with them.
    ui::floating(kit, [&] { ui::text(kit, disc, number(count), {Font::label, color::ink, Align::centre}); });
}

std::vector<Spread> lay_out(Rect room, const std::vector<int>& counts, Align align, int most_drawn) {
    const float width = room.height / card_aspect;
    const auto overhang = [&](int count) {
        return spread_step * width * static_cast<float>(std::min(count, most_drawn) - 1);
    };
    // From the first card's left edge to the last one's.
    const auto measure = [&] {
        float length = -width * (1 + between_spreads);
        for (const int count : counts) length += width * (1 + between_spreads) + overhang(count);
        return length;
    };
    // Among many kinds, the pictures matter more than the edges of the cards under them.
    while (counts.size() > 2 && most_drawn > 1 && measure() > room.width - width) --most_drawn;
    const float travel = measure();
    const float squeeze = travel > room.width - width ? std::max(room.width - width, 0.0F) / travel : 1;
    float x = room.x + (align == Align::centre ? (room.width - width - squeeze * travel) / 2 : 0);

    std::vector<Spread> spreads;
    for (const int count : counts) {
        const float whole = width + squeeze * overhang(count);
        const float advance = squeeze * (width * (1 + between_spreads) + overhang(count));
        const bool last = spreads.size() + 1 == counts.size();
        spreads.push_back({.slot = {x, room.y, last ? whole : std::min(whole, advance), room.height},
                           .first = {x, room.y, width, room.height},
                           .step = squeeze * spread_step * width,
                           .cards = std::min(count, most_drawn)});
        x += advance;
    }
    return spreads;
}

void draw_spread(ui::Kit& kit, const Spread& spread, render::TextureId face, int count) {
    for (int at = 0; at < spread.cards; ++at) draw_card(kit, spread.card(at), face);
    if (count > 1) draw_badge(kit, spread.first, count);
}

bool card_button(PanelContext& context, const std::string& id, Rect cell, std::optional<Resource> resource,
                 const Message& refusal, bool picked) {
    ui::Kit& kit = context.kit;
    const Message name = resource ? resource_label(*resource) : msg("Any card");
    const ui::Touch touch = ui::touch(kit, id, cell, name, refusal);
    if (touch.hovered) ui::tooltip(kit, name);
    if (refusal.empty()) ui::prefer_focus(kit, id);
    Rect card = card_in(cell);
    card.y -= picked_lift * touch.warmth;
    const bool dimmed = !refusal.empty() && !picked;
    if (resource) {
        draw_card(kit, card, context.pictures.cards[*resource], dimmed);
    } else {
        draw_any_card(context, card, dimmed);
    }
    if (picked) ui::outline(kit, card.inset(-2), color::accent, card_corner * card.width + 2, 2);
    return touch.clicked;
}

bool pick_cards(PanelContext& context, std::string_view id, Rect rect, Cards& cards,
                const PickerLimits& limits) {
    bool added = false;
    for (const Resource resource : resources) {
        Rect cell = rect.column(position_of(resource), kind_count, 6);
        const Rect less = cell.cut_bottom(less_button_height, 4);
        const Message& refusal = cards[resource] >= limits.most[resource] ? limits.beyond_most : limits.full;
        if (card_button(context, resource_id(id, resource), cell, resource, refusal, cards[resource] > 0)) {
            ++cards[resource];
            added = true;
        }
        if (cards[resource] == 0) continue;
        draw_badge(context.kit, card_in(cell), cards[resource]);
        if (ui::button(context.kit, resource_id(id, resource) + ".less", less, ui::icon::minus))
            --cards[resource];
    }
    return added;
}

}  // namespace parlor::catan

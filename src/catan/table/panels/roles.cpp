// Who has the dice, who is their partner, and whom the friendly robber spares.
#include "catan/table/panels/panels.hpp"
#include "catan/text/standing.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;
namespace color = ui::color;

constexpr ui::Icon link_icon{"\uf0c1"};
constexpr ui::Icon shield_icon{"\uf132"};
constexpr float role_badge_size = 19;

void draw_die_badge(ui::Kit& kit, Rect rect) {
    ui::fill(kit, rect, color::paper, 5);
    for (const float step : {-1.0F, 0.0F, 1.0F})
        ui::fill(kit, Rect::around(rect.centre() + 4.6F * glm::vec2{step, -step}, 4, 4), color::ink, 2);
}

void draw_icon_badge(ui::Kit& kit, Rect rect, ui::Icon icon, ui::Color ground) {
    ui::fill(kit, rect, ground, 5);
    ui::text(kit, rect, icon, {ui::Font::caption, color::ink, ui::Align::centre});
}

}  // namespace

void draw_roles(PanelContext& context, const scene::HudAreas& areas) {
    ui::Kit& kit = context.kit;
    const auto corner_of = [&](Seat seat, float down) {
        const Rect chip = areas.chip(seat);
        return Rect{chip.x - 3, chip.y + 1 + down * (chip.height - role_badge_size - 2), role_badge_size,
                    role_badge_size};
    };
    for (const Seat seat : context.shown.everyone()) {
        if (is_protected(context.game, context.shown, seat))
            draw_icon_badge(kit, corner_of(seat, 1), shield_icon, color::gain);
    }
    const Seat partner = partner_in(context.shown);
    if (partner == Seat::none) return;
    // Of the two, the one who is not acting has an outline without the glow.
    const Seat other = context.shown.partners_part ? context.shown.roller() : partner;
    ui::outline(kit, areas.chip(other), color::accent.faded(context.shown.partners_part ? 0.35F : 0.9F),
                ui::panel_radius);
    draw_die_badge(kit, corner_of(context.shown.roller(), 0));
    draw_icon_badge(kit, corner_of(partner, 0), link_icon, color::accent);
}

void add_pairing(PanelContext& context, scene::Sheet& sheet) {
    const Seat partner = partner_in(context.shown);
    if (partner == Seat::none) return;
    const bool rolled = context.shown.partners_part;
    const Seat other = rolled ? context.shown.roller() : partner;
    sheet.row(role_badge_size + 1, [&context, rolled, other](Rect row) {
        ui::Kit& kit = context.kit;
        const Rect badge =
            Rect::around(row.cut_left(role_badge_size, ui::gap).centre(), role_badge_size, role_badge_size);
        rolled ? draw_die_badge(kit, badge) : draw_icon_badge(kit, badge, link_icon, color::accent);
        // Translators: each is followed by a player's name.
        const Message role = rolled ? msg_in("role", "Roller") : msg_in("role", "Then partner");
        ui::text(kit, row.cut_left(ui::text_width(kit, role, ui::Font::caption) + 1, ui::gap), role,
                 {ui::Font::caption, color::muted});
        ui::text(kit, row, verbatim(context.game.name(other)),
                 {ui::Font::label,
                  ui::mix(color::text, scene::seat_color(context.game.seating[other].color), 0.6F)});
    });
}

}  // namespace parlor::catan

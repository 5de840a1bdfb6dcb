#include "scene/seat_card.hpp"

#include <fmt/core.h>

#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {

using ui::Font;
using ui::Rect;

Rect SeatColumn::card(Seat seat) const {
    if (seat == Seat::none) return {area.x, area.y, area.width, bank_height};
    const float pitch = std::min(seat_height + ui::gap, (area.height - bank_height) / max_seats);
    return {area.x, area.y + bank_height + ui::gap + pitch * static_cast<float>(index(seat)), area.width,
            pitch - ui::gap};
}

SeatRooms draw_seat_card(ui::Kit& kit, render::Assets& assets, Rect rect, const SeatSetup& seat,
                         const SeatCard& card) {
    const float glow = ui::eased(kit, fmt::format("acting.{}", rect.y), card.acting ? 1 : 0, 0.22F);
    ui::panel(kit, rect, ui::mix(ui::color::panel, seat_color(seat.color), 0.1F * glow));
    if (glow > 0) ui::outline(kit, rect, seat_color(seat.color).faded(glow), 12, 2);

    Rect inside = rect.inset(ui::padding, card.tight ? 7 : 10);
    Rect head = inside.cut_top(card.tight ? 38 : 44, 6);
    const float avatar = card.tight ? 32 : 44;
    draw_avatar(kit, assets,
                Rect::around(head.cut_left(avatar, card.tight ? 6 : 10).centre(), avatar, avatar), seat,
                card.opacity);
    const Rect score = Rect(head).cut_right(card.score_width);
    Rect name = head.cut_top(0.57F * head.height);
    name.width -= card.score_width;
    ui::text(kit, name, verbatim(seat.name), {Font::strong, ui::color::text.faded(card.opacity)});
    ui::text(kit, head, card.status, {Font::caption, card.status_color.faded(card.opacity)});
    return {score, inside};
}

Rect draw_bank_card(ui::Kit& kit, Rect rect, const Message& round) {
    ui::panel(kit, rect);
    Rect inside = rect.inset(ui::padding, 8);
    const Rect top = inside.cut_top(22);
    ui::text(kit, top, ui::with_icon(ui::icon::bank, msg("Bank")), {Font::strong});
    ui::text(kit, top, round, {Font::label, ui::color::accent, ui::Align::right});
    return inside;
}

}  // namespace parlor::scene

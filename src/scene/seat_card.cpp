#include "scene/seat_card.hpp"

#include <fmt/core.h>

#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {

using ui::Font;
using ui::Rect;

Rect SeatColumn::card(Seat seat) const {
    if (seat == Seat::none) return {area.x, area.y, area.width, bank_height};
    return {area.x,
            area.y + bank_height + ui::gap + (seat_height + ui::gap) * static_cast<float>(index(seat)),
            area.width, seat_height};
}

Rect draw_seat_card(ui::Kit& kit, render::Assets& assets, Rect rect, const SeatSetup& seat,
                    const SeatCard& card) {
    const float glow = kit.eased(fmt::format("acting.{}", rect.y), card.acting ? 1 : 0, 0.22F);
    kit.panel(rect, ui::mix(ui::color::panel, seat_color(seat.color), 0.1F * glow));
    if (glow > 0) kit.outline(rect, seat_color(seat.color).faded(glow), 12, 2);

    Rect inside = rect.inset(ui::padding, 10);
    Rect head = inside.cut_top(44, 6);
    draw_avatar(kit, assets, head.cut_left(44, 10), seat, card.opacity);
    head.cut_right(card.score_width);
    kit.text(head.cut_top(25), seat.name, {Font::strong, ui::color::text.faded(card.opacity)});
    kit.text(head, card.status, {Font::caption, card.status_color.faded(card.opacity)});
    return inside;
}

Rect draw_bank_card(ui::Kit& kit, Rect rect, std::string_view round) {
    kit.panel(rect);
    Rect inside = rect.inset(ui::padding, 8);
    const Rect top = inside.cut_top(22);
    kit.text(top, fmt::format("{} Bank", ui::icon::bank), {Font::strong});
    kit.text(top, round, {Font::label, ui::color::accent, ui::Align::right});
    return inside;
}

}  // namespace parlor::scene

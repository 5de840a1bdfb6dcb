#include "scene/seat_chip.hpp"

#include <fmt/core.h>

#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

using ui::Font;
using ui::Rect;

constexpr float chip_margin = 4;
constexpr float name_row_height = 22;
constexpr float holdings_heading_height = 24;

/// An icon takes the place of the portrait of someone who is not playing.
void draw_absence(ui::Kit& kit, Rect portrait, const Company& company, Seat seat) {
    const ui::Icon icon = company.open.contains(seat)        ? open_seat_icon
                          : company.stand_ins.contains(seat) ? stand_in_icon
                                                             : away_icon;
    const Rect face = portrait.inset(chip_margin);
    ui::fill(kit, face, ui::color::panel.faded(0.8F), face.width / 2);
    ui::floating(kit, [&] { ui::text(kit, face, icon, {Font::strong, ui::color::text, ui::Align::centre}); });
}

void draw_turn_clock(ui::Kit& kit, Rect chip, const TurnClock& clock) {
    constexpr float thickness = 3;
    Rect bar = chip.cut_bottom(thickness).inset(ui::panel_radius, 0);
    ui::fill(kit, bar, ui::color::well, thickness / 2);
    ui::fill(kit, bar.cut_left(bar.width * clock.share), clock.color(), thickness / 2);
}

}  // namespace

ChipRoom draw_seat_chip(ui::Kit& kit, render::Assets& assets, const HudAreas& areas, const Seating& seating,
                        Seat seat, const SeatChip& chip) {
    const Rect rect = areas.chip(seat);
    const SeatSetup& person = seating[seat];
    const std::string id = fmt::format("seat.{}", index(seat));
    const Company& company = areas.company;
    const bool acting = chip.acting || (company.awaited.size() > 1 && company.awaited.contains(seat));
    const float glow = ui::eased(kit, id + ".acting", acting ? 1 : 0, 0.22F);
    ui::panel(kit, rect, ui::mix(ui::color::panel, seat_color(person.color), 0.26F * glow));
    if (glow > 0) ui::outline(kit, rect, seat_color(person.color).faded(glow), ui::panel_radius, 2);
    const bool open = ui::visit(kit, id, rect);

    Rect inside = rect.inset(chip_margin);
    const Rect portrait = inside.cut_left(inside.height, ui::gap);
    draw_avatar(kit, assets, portrait, person, chip.opacity);
    if (!company.absence_of(seat).empty()) draw_absence(kit, portrait, company, seat);
    if (const std::optional<TurnClock>& clock = company.clocks[seat]) draw_turn_clock(kit, rect, *clock);
    inside.width -= chip_margin;
    Rect top = inside.cut_top(name_row_height);
    ui::text(kit, top.cut_right(ui::text_width(kit, chip.score, Font::strong), chip_margin), chip.score,
             {Font::strong, chip.score_color.faded(chip.opacity)});
    ui::text(kit, top, verbatim(person.name), {Font::label, ui::color::text.faded(chip.opacity)});
    return {inside, open};
}

ChipRoom draw_bank_chip(ui::Kit& kit, const HudAreas& areas, const Message& round) {
    const Rect rect = areas.chip(Seat::none);
    ui::panel(kit, rect);
    const bool open = ui::visit(kit, "bank", rect);
    Rect inside = rect.inset(ui::padding, chip_margin);
    const Message label = ui::with_icon(ui::icon::bank, round);
    const float width = std::min(ui::text_width(kit, label, Font::label), inside.width);
    ui::text(kit, inside.cut_left(width, ui::gap), label, {Font::label, ui::color::accent});
    return {inside, open};
}

void draw_holdings(ui::Kit& kit, const HudAreas& areas, const Seating& seating, Seat seat, glm::vec2 size,
                   const Message& note, const std::function<void(Rect)>& draw) {
    const Rect chip = areas.chip(seat);
    Rect frame{chip.right() + ui::gap, chip.y, size.x + 2 * ui::padding,
               size.y + holdings_heading_height + ui::gap + 2 * ui::padding};
    frame.y = std::max(std::min(frame.y, ui::screen(kit).bottom() - ui::gap - frame.height), areas.left.y);
    const Message title = seat == Seat::none ? msg("Bank") : verbatim(seating[seat].name);
    Message player = seat == Seat::none ? Message{} : areas.company.absence_of(seat);
    if (seat != Seat::none && player.empty()) player = label_of(seating[seat].controller);
    const auto draw_all = [&] {
        ui::plate(kit, frame);
        Rect inside = frame.inset(ui::padding);
        Rect heading = inside.cut_top(holdings_heading_height, ui::gap);
        const float note_width = std::min(ui::text_width(kit, note, Font::label), heading.width / 2);
        ui::text(kit, heading.cut_right(note_width, ui::gap), note, {Font::label, ui::color::accent});
        // Only the name may be cut short.
        const float name_room = heading.width -
                                ui::text_width(kit, player, Font::caption) * ui::smallest_text_share -
                                2 * ui::gap;
        ui::text(kit,
                 heading.cut_left(std::min(ui::text_width(kit, title, Font::strong) + 1, name_room), ui::gap),
                 title, {Font::strong});
        ui::text(kit, heading, player, {Font::caption, ui::color::muted});
        draw(inside);
    };
    ui::floating(kit, [&] { ui::arriving(kit, "holdings.arrival", {-ui::gap, 0}, draw_all); });
}

}  // namespace parlor::scene

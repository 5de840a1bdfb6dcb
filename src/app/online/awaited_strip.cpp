#include "app/online/awaited_strip.hpp"

#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

constexpr float strip_height = 36;
constexpr float strip_face_size = 26;
constexpr float strip_face_step = 18;
constexpr float strip_clock_width = 52;

Message awaited_words(ui::Kit& kit, const Status& status, const scene::Company& company, SeatSet seats) {
    constexpr float widest_name = 84;
    if (seats.meets(status.seating.local)) return msg("Your move");
    if (seats.size() > 1)
        return msg_n("Waiting for {count} player", "Waiting for {count} players", seats.size());
    const Argument player{"player", ui::fitted(kit, verbatim(status.seating[seats.front()].name), widest_name,
                                               ui::Font::label)};
    return company.away.meets(seats) ? msg("{player} is away", {player})
                                     : msg("Waiting for {player}", {player});
}

}  // namespace

void draw_awaited_strip(Context& context, const scene::Table& table, const scene::Company& company,
                        ui::Rect& room) {
    ui::Kit& kit = context.kit;
    const Status& status = table.status();
    const SeatSet own = company.awaited & status.seating.local;
    const SeatSet seats = own.empty() ? company.awaited & status.seating.everyone() : own;
    std::optional<scene::TurnClock> clock;
    for (const Seat seat : seats) {
        const std::optional<scene::TurnClock>& each = company.clocks[seat];
        if (each && (!clock || each->seconds < clock->seconds)) clock = each;
    }
    const bool surprises =
        own.empty() && !table.animating() && (seats.size() > 1 || company.away.meets(seats));
    if ((!clock && !surprises) || room.height < strip_height) return;

    ui::Rect strip = room.cut_bottom(strip_height, ui::gap);
    ui::panel(kit, strip);
    strip = strip.inset(ui::gap, 0);
    for (const Seat seat : seats) {
        const glm::vec2 centre = strip.cut_left(strip_face_step).centre() + glm::vec2{ui::gap / 2, 0};
        scene::draw_avatar(kit, context.stage.assets(),
                           ui::Rect::around(centre, strip_face_size, strip_face_size), status.seating[seat]);
    }
    strip.cut_left(2 * ui::gap);
    if (clock) {
        ui::text(kit, strip.cut_right(strip_clock_width, ui::gap / 2),
                 scene::clock_face(clock->whole_seconds()),
                 {ui::Font::strong, clock->color(), ui::Align::right});
    }
    ui::text_in_one_or_two_lines(kit, strip, awaited_words(kit, status, company, seats), {ui::Font::label});
}

}  // namespace parlor::app

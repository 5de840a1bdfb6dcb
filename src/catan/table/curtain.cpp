// A hand is shown only by an act that the last player's habits cannot repeat: a key that is its owner's
// alone, or a button that keeps away from the last click.
#include <fmt/core.h>

#include <utility>

#include "catan/table/panels.hpp"
#include "scene/seat_look.hpp"
#include "ui/gestures.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
namespace color = ui::color;

/// How far a repeated click may stray. The button's two places are more than twice this apart.
constexpr float click_spread = 20;

/// Cuts the button from one end of `row`. It changes ends for each new person, and leaves the end at which
/// the last click fell.
Rect place_button(Desk& desk, Rect& row, Seat seat) {
    Curtain& curtain = desk.panels.curtain;
    const float width = std::min(190.0F, row.width / 2 - click_spread - 1);
    const auto cut = [&](Rect& from) {
        return curtain.on_left ? from.cut_left(width, ui::padding) : from.cut_right(width, ui::padding);
    };
    if (const Seat last = std::exchange(curtain.seat, seat); last != seat) {
        curtain.placed = false;
        if (last != Seat::none) curtain.on_left = !curtain.on_left;
    }
    Rect trial = row;
    if (!curtain.placed && cut(trial).inset(-click_spread).contains(ui::last_press(desk.kit)))
        curtain.on_left = !curtain.on_left;
    return cut(row);
}

/// Unlike other buttons, it does not answer to Enter.
bool show_button(Desk& desk, Rect rect, Seat seat) {
    constexpr std::string_view id = "curtain";
    constexpr std::string_view label = "Show my hand";
    ui::Kit& kit = desk.kit;
    const ui::Touch touch = ui::touch(kit, id, rect, label, desk.paused ? desk.busy() : "");
    // Under a dialog it is not registered.
    desk.panels.curtain.placed = ui::was_registered(kit, id);
    ui::fill(kit, rect,
             desk.paused ? color::raised : ui::mix(color::accent, color::text, 0.16F * touch.warmth), 10);
    ui::text(kit, rect, label,
             {rect.width > 140 ? Font::strong : Font::label, desk.paused ? color::muted : color::ink,
              ui::Align::centre});
    if (touch.focused)
        ui::tooltip(kit, fmt::format("Press {}. Enter never shows a hand.", own_key_name(seat)));
    return touch.clicked && !touch.focused;
}

}  // namespace

std::string own_key_name(Seat seat) {
    return fmt::format("Ctrl+{}", index(seat) + 1);
}

void read_own_keys(Desk& desk) {
    // All are taken, so that a second press never builds or buys.
    for (int at = 0; at < max_seats; ++at) {
        if (ui::take_with_control(desk.kit, ui::digit_key(at + 1)) && desk.cast.human(seat_at(at)))
            desk.own_key = seat_at(at);
    }
    Seat& peeking = desk.panels.peeking_by_key;
    if (desk.own_key != Seat::none) peeking = desk.own_key;
    if (!ui::control_held() || desk.privacy.holder() != Seat::none ||
        peeking == desk.privacy.behind_curtain())
        peeking = Seat::none;
}

void draw_curtain(Desk& desk, Rect area) {
    ui::Kit& kit = desk.kit;
    const Seat seat = desk.privacy.behind_curtain();
    Rect row = area.cut_bottom(ui::button_height, 2);
    if (area.width > 480)
        ui::text(kit, area.cut_right(190), "Everyone else, look away.",
                 {Font::body, color::muted, ui::Align::right});
    ui::text(kit, area,
             "Over to " + ui::fitted(kit, desk.cast.name(seat), area.width - 80, Font::heading).english(),
             {Font::heading});

    const bool clicked = show_button(desk, place_button(desk, row, seat), seat);
    row = row.inset(0, 3);
    ui::text(kit, row.cut_top(row.height / 2), fmt::format("Click, or press {}.", own_key_name(seat)),
             {Font::label});
    ui::text(kit, row, "Hold a portrait to peek.", {Font::caption, color::muted});
    if (clicked) desk.privacy.lift_curtain();
}

void draw_peeks(Desk& desk, Rect area) {
    const SeatSet humans = desk.cast.setup.humans();
    desk.panels.peeking = desk.panels.peeking_by_key;
    int at = 0;
    for (const Seat seat : humans) {
        const SeatSetup& person = desk.cast.setup[seat];
        const Rect row{area.x, area.y + (at < 2 ? 0 : area.height / 2 + 1), area.width, area.height / 2 - 1};
        Rect rect = row.column(at++ % 2, 2, 2);
        if (humans.size() <= 2) rect.y += area.height / 4;
        const ui::Touch touch = ui::touch(desk.kit, fmt::format("peek.{}", index(seat)), rect, person.name);
        scene::draw_avatar(desk.kit, desk.stage.assets(), rect.inset(1 - touch.warmth), person);
        if (ui::long_press(desk.kit, touch)) {
            desk.panels.peeking = seat;
        } else if (touch.hovered) {
            ui::tooltip(desk.kit, fmt::format("Hold the mouse here, or hold {}, to see the hand of {}",
                                              own_key_name(seat), person.name));
        }
    }
}

}  // namespace parlor::catan

// A hand is shown only by an act that the last player's habits cannot repeat: a key that is its owner's
// alone, a long press, or a click on a button that the pointer has just come to.
#include <fmt/core.h>

#include <utility>

#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "ui/gestures.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;
namespace color = ui::color;

constexpr float reveal_button_width = 136;
constexpr std::string_view show_id = "curtain";

void draw_reveal_button(ui::Kit& kit, Rect rect, const Message& label, const ui::Touch& touch, bool enabled) {
    ui::panel(kit, rect, ui::mix(color::panel, color::text, 0.16F * touch.warmth));
    ui::outline(kit, rect, color::accent.faded(enabled ? 0.8F : 0.25F), ui::panel_radius);
    ui::text_in_one_or_two_lines(kit, rect.inset(ui::gap, 2), label,
                                 {ui::Font::label, enabled ? color::text : color::muted, ui::Align::centre});
}

/// Unlike other buttons, it does not answer to Enter. Returns whether it is being held down.
bool run_show_button(PanelContext& context, Rect rect, Seat seat, Seat armed_for, bool was_peeking) {
    ui::Kit& kit = context.kit;
    const bool armed = armed_for == seat || !rect.contains(ui::pointer(kit)) || ui::focus(kit) == show_id;
    const Message refusal = context.paused || armed ? context.halt() : refusals::stray_click;
    const Message label = msg("Show my hand");
    const ui::Touch touch = ui::touch(kit, show_id, rect, label, refusal);
    // Under a dialog it is not registered.
    if (armed && ui::was_registered(kit, show_id)) context.panels.reveal.armed_for = seat;
    draw_reveal_button(kit, rect, label, touch, refusal.empty());
    const bool held = ui::long_press(kit, touch);
    if (touch.hovered && !held)
        ui::tooltip(kit,
                    touch.focused ? how_to_show_hand_by_key(seat) : how_to_show_hand(context.game, seat));
    if (touch.clicked && !touch.focused && !was_peeking) context.privacy.show_hand();
    return held;
}

void run_hide_button(PanelContext& context, Rect rect) {
    const Message label = msg("Hide my hand");
    const ui::Touch touch = ui::touch(context.kit, "hide_hand", rect, label);
    draw_reveal_button(context.kit, rect, label, touch, true);
    // Its owner has just proved to be at the screen.
    context.panels.reveal.armed_for = context.privacy.holder();
    if (touch.clicked) context.privacy.cover();
}

/// A tap of one's own key leaves the hand up. Keys that are held are a peek, which ends as they are let go.
void follow_held_key(PanelContext& context) {
    constexpr float longest_tap_seconds = 0.6F;
    std::optional<float>& held = context.panels.reveal.key_seconds;
    if (!held) return;
    if (ui::control_held()) {
        *held += ui::table_pointer(context.kit).seconds;
        if (*held <= longest_tap_seconds) ui::keep_drawing(context.kit);
        return;
    }
    if (*held > longest_tap_seconds) context.privacy.cover();
    held.reset();
    ui::keep_drawing(context.kit);
}

/// The person whose portrait is being held down, if anyone's is.
Seat held_portrait(PanelContext& context, const scene::HudAreas& areas) {
    Seat held = Seat::none;
    for (const Seat seat : context.game.seating.local) {
        Rect chip = areas.chip(seat);
        const ui::Touch touch = ui::touch(context.kit, fmt::format("peek.{}", index(seat)),
                                          chip.cut_left(chip.height), verbatim(context.game.name(seat)));
        if (ui::long_press(context.kit, touch)) held = seat;
    }
    return held;
}

}  // namespace

void read_own_keys(PanelContext& context) {
    Seat& peeking = context.panels.reveal.peeking_by_key;
    follow_held_key(context);
    // All are taken, so that a second press never builds or buys.
    for (int at = 0; at < max_seats; ++at) {
        const Seat seat = seat_at(at);
        if (!ui::take_with_control(context.kit, ui::digit_key(at + 1)) || !context.game.human(seat)) continue;
        if (seat == context.privacy.invited() && !context.paused) {
            context.privacy.show_hand();
            context.panels.reveal.key_seconds = 0;
        } else {
            peeking = seat;
        }
    }
    if (!ui::control_held() || context.privacy.holder() != Seat::none) peeking = Seat::none;
}

void run_reveal(PanelContext& context, const scene::HudAreas& areas, Rect& dock) {
    Reveal& reveal = context.panels.reveal;
    const Seat was_peeking = std::exchange(reveal.peeking, Seat::none);
    const Seat armed_for = std::exchange(reveal.armed_for, Seat::none);
    if (!context.privacy.overlooked() || context.shown.winner != Seat::none) return;

    const Rect button = dock.cut_right(reveal_button_width, ui::padding).cut_bottom(ui::button_height);
    const Seat holder = context.privacy.holder();
    if (holder == Seat::none) {
        const Seat invited = context.privacy.invited();
        const bool held = invited != Seat::none &&
                          run_show_button(context, button, invited, armed_for, was_peeking != Seat::none);
        const Seat portrait = held_portrait(context, areas);
        reveal.peeking = held ? invited : portrait == Seat::none ? reveal.peeking_by_key : portrait;
    } else if (hides_hands(context.game.seating)) {
        run_hide_button(context, button);
    }
    // The hands in sight change in the next frame.
    const Seat next_viewer = reveal.peeking == Seat::none ? context.privacy.holder() : reveal.peeking;
    if (next_viewer != context.viewer) ui::keep_drawing(context.kit);
}

}  // namespace parlor::catan

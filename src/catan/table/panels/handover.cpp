// A hand is shown only by an act that the last player's habits cannot repeat: a key that is its owner's
// alone, or a button that keeps away from the last click.
#include <fmt/core.h>

#include <utility>

#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "parlor/core/assert.hpp"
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
constexpr float widest_show_button = 190;
constexpr float look_away_width = 190;

/// Cuts the button from one end of `row`. It changes ends for each new person, and leaves the end at which
/// the last click fell.
Rect place_button(PanelContext& context, Rect& row, Seat seat) {
    ShowHandButton& button = context.panels.show_hand;
    const float width = std::min(widest_show_button, row.width / 2 - click_spread - 1);
    const auto cut = [&](Rect& from) {
        return button.on_left ? from.cut_left(width, ui::padding) : from.cut_right(width, ui::padding);
    };
    if (const Seat last = std::exchange(button.seat, seat); last != seat) {
        button.placed = false;
        if (last != Seat::none) button.on_left = !button.on_left;
    }
    Rect trial = row;
    if (!button.placed && cut(trial).inset(-click_spread).contains(ui::last_press(context.kit)))
        button.on_left = !button.on_left;
    return cut(row);
}

/// Unlike other buttons, it does not answer to Enter.
bool show_button(PanelContext& context, Rect rect, Seat seat) {
    constexpr std::string_view id = "curtain";
    const Message label = msg("Show my hand");
    ui::Kit& kit = context.kit;
    const ui::Touch touch = ui::touch(kit, id, rect, label, context.paused ? context.busy() : Message{});
    // Under a dialog it is not registered.
    context.panels.show_hand.placed = ui::was_registered(kit, id);
    ui::fill(kit, rect,
             context.paused ? color::raised : ui::mix(color::accent, color::text, 0.16F * touch.warmth),
             tile_radius);
    ui::text(kit, rect, label,
             {rect.width > 140 ? Font::strong : Font::label, context.paused ? color::muted : color::ink,
              ui::Align::centre});
    if (touch.focused) ui::tooltip(kit, how_to_show_hand_by_key(seat));
    return touch.clicked && !touch.focused;
}

}  // namespace

void read_own_keys(PanelContext& context) {
    // All are taken, so that a second press never builds or buys.
    for (int at = 0; at < max_seats; ++at) {
        if (ui::take_with_control(context.kit, ui::digit_key(at + 1)) && context.game.human(seat_at(at)))
            context.own_key = seat_at(at);
    }
    Seat& peeking = context.panels.peeking_by_key;
    if (context.own_key != Seat::none) peeking = context.own_key;
    if (!ui::control_held() || context.privacy.holder() != Seat::none || peeking == context.privacy.awaited())
        peeking = Seat::none;
}

void draw_handover(PanelContext& context, Rect area) {
    ui::Kit& kit = context.kit;
    const Seat seat = context.privacy.awaited();
    PARLOR_ASSERT(seat != Seat::none);
    Rect row = area.cut_bottom(ui::button_height, 2);
    if (area.width > 480)
        ui::text(kit, area.cut_right(look_away_width), notice::look_away,
                 {Font::body, color::muted, ui::Align::right});
    const auto heading = [](const Message& name) { return msg("Over to {player}", {{"player", name}}); };
    const float name_room = area.width - ui::text_width(kit, heading({}), Font::heading) - ui::gap;
    ui::text(kit, area, heading(ui::fitted(kit, verbatim(context.game.name(seat)), name_room, Font::heading)),
             {Font::heading});

    const bool clicked = show_button(context, place_button(context, row, seat), seat);
    row = row.inset(0, 3);
    ui::text(kit, row.cut_top(row.height / 2), how_to_show_hand(seat), {Font::label});
    ui::text(kit, row, notice::peek, {Font::caption, color::muted});
    if (clicked) context.privacy.take_screen();
}

void draw_peeks(PanelContext& context, Rect area) {
    const SeatSet humans = context.game.seating.local;
    context.panels.peeking = context.panels.peeking_by_key;
    int at = 0;
    for (const Seat seat : humans) {
        const SeatSetup& person = context.game.seating[seat];
        const Rect row{area.x, area.y + (at < 2 ? 0 : area.height / 2 + 1), area.width, area.height / 2 - 1};
        Rect rect = row.column(at++ % 2, 2, 2);
        if (humans.size() <= 2) rect.y += area.height / 4;
        const ui::Touch touch =
            ui::touch(context.kit, fmt::format("peek.{}", index(seat)), rect, verbatim(person.name));
        scene::draw_avatar(context.kit, context.stage.assets(), rect.inset(1 - touch.warmth), person);
        if (ui::long_press(context.kit, touch)) {
            context.panels.peeking = seat;
        } else if (touch.hovered) {
            ui::tooltip(context.kit, how_to_peek(context.game, seat));
        }
    }
}

}  // namespace parlor::catan

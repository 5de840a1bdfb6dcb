#include "app/dialogs/dice_entry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "parlor/core/assert.hpp"
#include "scene/die_faces.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Rect;

constexpr int die_faces = 6;
constexpr float die_size = 60;
constexpr float dice_dialog_width = die_faces * (die_size + ui::gap) - ui::gap + 48;

void choose_face(ui::Kit& kit, int die, Rect row, int& chosen) {
    for (int face = 1; face <= die_faces; ++face) {
        const Rect cell = row.cut_left(die_size, ui::gap);
        const ui::Touch touch = ui::touch(kit, fmt::format("die.{}.{}", die, face), cell, number(face));
        if (touch.clicked) chosen = face;
        if (chosen == face) {
            ui::die_face(kit, cell, face);
        } else {
            ui::die_face(kit, cell, face, ui::mix(ui::color::raised, ui::color::line, touch.warmth),
                         ui::color::muted);
        }
    }
}

/// The speed die has five faces that differ.
void choose_speed_face(ui::Kit& kit, Rect row, int& chosen) {
    row.cut_left((die_size + ui::gap) / 2);
    for (int face = 1; face <= scene::bonus_face; ++face) {
        const Rect cell = row.cut_left(die_size, ui::gap);
        const Message name = face < scene::bus_face    ? number(face)
                             : face == scene::bus_face ? msg_in("speed die", "Bus")
                                                       : msg_in("speed die", "Bonus");
        const ui::Touch touch = ui::touch(kit, fmt::format("die.2.{}", face), cell, name);
        if (touch.clicked) chosen = face;
        if (touch.hovered && face >= scene::bus_face)
            ui::tooltip(kit, msg_in("shortcut", "{action} ({key})", {{"action", name}, {"key", face}}));
        scene::draw_speed_die(kit, cell, face,
                              std::min(chosen, scene::bonus_face) == face ? 1 : 0.25F * touch.warmth);
    }
}

/// Each digit is the next die's face, and one more starts the throw afresh.
void type_faces(ui::Kit& kit, std::span<int> faces) {
    for (int face = 1; face <= die_faces; ++face) {
        if (!ui::take_key(kit, ui::digit_key(face))) continue;
        if (std::ranges::count(faces, 0) == 0) std::ranges::fill(faces, 0);
        *std::ranges::find(faces, 0) = face;
    }
}

}  // namespace

void DiceEntry::run(Context& context, scene::TableControls& table) {
    PARLOR_ASSERT(table.status().thrower != Seat::none);
    ui::Kit& kit = context.kit;
    const int count = table.status().dice_due;
    const bool three = count == 3;
    Rect inside =
        ui::dialog(kit, msg("Throw your dice"), dice_dialog_width, three ? 330 + die_size + ui::gap : 330);
    const Message name =
        ui::fitted(kit, verbatim(table.status().seating[table.status().thrower].name), 200, ui::Font::body);
    ui::text(kit, inside.cut_top(22, 14), msg("{player}, what do they show?", {{"player", name}}),
             {ui::Font::body, ui::color::muted, ui::Align::centre});
    type_faces(kit, std::span(faces_).first(count));
    for (int die = 0; die < 2; ++die)
        choose_face(kit, die, inside.cut_top(die_size, ui::gap), faces_.at(die));
    if (three) choose_speed_face(kit, inside.cut_top(die_size, ui::gap), faces_[2]);

    const Roll roll = Roll::of(faces_[0], faces_[1], three ? faces_[2] : 0);
    const bool whole = roll.valid() && roll.count() == count;
    const Rect buttons = inside.cut_bottom(ui::button_height);
    const bool by_table = ui::button(kit, "dice.table", buttons.column(0, 2), msg("Throw for me"),
                                     {.tip = msg("The table throws its own dice, this once.")});
    const bool entered =
        ui::button(kit, "dice.enter", buttons.column(1, 2),
                   whole && !three ? msg("Play {sum}", {{"sum", roll.sum()}}) : msg("Play"),
                   {ui::Tone::primary, whole ? Message{} : msg("Choose a face in each row.")});
    if (!by_table && !entered) return;
    table.send(command::EnterRoll{by_table ? std::nullopt : std::optional(roll)});
    faces_ = {};
}

}  // namespace parlor::app

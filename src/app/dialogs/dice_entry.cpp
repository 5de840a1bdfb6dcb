#include "app/dialogs/dice_entry.hpp"

#include <fmt/core.h>

#include "parlor/core/assert.hpp"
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

}  // namespace

void DiceEntry::run(Context& context, scene::TableControls& table) {
    PARLOR_ASSERT(table.status().thrower != Seat::none);
    ui::Kit& kit = context.kit;
    Rect inside = ui::dialog(kit, msg("Throw your dice"), dice_dialog_width, 330);
    const Message name =
        ui::fitted(kit, verbatim(table.status().seating[table.status().thrower].name), 200, ui::Font::body);
    ui::text(kit, inside.cut_top(22, 14), msg("{player}, what do they show?", {{"player", name}}),
             {ui::Font::body, ui::color::muted, ui::Align::centre});
    for (int face = 1; face <= die_faces; ++face) {
        // A third digit starts the throw afresh.
        if (ui::take_key(kit, ui::digit_key(face)))
            faces_ = faces_[0] != 0 && faces_[1] == 0 ? std::array{faces_[0], face} : std::array{face, 0};
    }
    for (int die = 0; die < 2; ++die)
        choose_face(kit, die, inside.cut_top(die_size, ui::gap), faces_.at(die));

    const Roll roll = Roll::of(faces_[0], faces_[1]);
    const Rect buttons = inside.cut_bottom(ui::button_height);
    const bool by_table = ui::button(kit, "dice.table", buttons.column(0, 2), msg("Throw for me"),
                                     {.tip = msg("The table throws its own dice, this once.")});
    const bool entered =
        ui::button(kit, "dice.enter", buttons.column(1, 2),
                   roll.valid() ? msg("Play {sum}", {{"sum", roll.sum()}}) : msg("Play"),
                   {ui::Tone::primary, roll.valid() ? Message{} : msg("Choose a face in each row.")});
    if (!by_table && !entered) return;
    table.send(command::EnterRoll{by_table ? std::nullopt : std::optional(roll)});
    faces_ = {};
}

}  // namespace parlor::app

#include "app/dialogs/players_dialog.hpp"

#include <fmt/core.h>

#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Rect;

constexpr float player_name_height = 44;
constexpr float switch_height = 32;
constexpr float seat_margin = 12;
constexpr float player_row_height = player_name_height + switch_height + 2 * seat_margin;
constexpr Switch real_dice_switch{"real_dice", phrase("Real dice"),
                                  phrase("People throw their own dice, and enter what they show.")};

/// Returns whether it was flipped.
bool run_switch(ui::Kit& kit, Rect rect, const std::string& prefix, const Switch& each, bool on) {
    if (ui::hovering(kit, rect)) ui::tooltip(kit, each.help);
    return ui::toggle(kit, prefix + std::string(each.id), rect, each.label, on);
}

void flip(scene::TableControls& table, Seat seat, const Switch& which) {
    table.send(command::SetSwitch{seat, std::string(which.id), !which.is_on(table.status().seating, seat)});
}

void run_player_row(Context& context, Rect row, scene::TableControls& table, Seat seat) {
    ui::Kit& kit = context.kit;
    const SeatSetup setup = table.status().seating[seat];
    const std::string prefix = fmt::format("player.{}.", index(seat));
    ui::fill(kit, {row.x, row.y, row.width, 1}, ui::color::line);
    row = row.inset(0, seat_margin);
    scene::draw_avatar(kit, context.stage.assets(),
                       row.cut_left(player_name_height, 12).cut_top(player_name_height), setup);

    Rect top = row.cut_top(player_name_height);
    Controller controller = setup.controller;
    if (scene::choose_controller(kit, prefix + "level", top.cut_right(350, ui::gap).inset(0, 4), controller))
        table.send(command::HandOver{seat, controller});
    ui::text(kit, top, verbatim(setup.name), {ui::Font::heading});
    if (controller.is_bot()) {
        ui::text(kit, row, description_of(controller.level()), {ui::Font::body, ui::color::muted});
        return;
    }
    run_own_switches(kit, row, table, seat);
}

}  // namespace

void run_own_switches(ui::Kit& kit, Rect row, scene::TableControls& table, Seat seat) {
    int column = 0;
    for (const Switch& each : table.switches(seat)) {
        if (run_switch(kit, row.column(column++, 2, 24), fmt::format("player.{}.", index(seat)), each,
                       each.is_on(table.status().seating, seat)))
            flip(table, seat, each);
    }
}

void run_table_switch(ui::Kit& kit, Rect row, scene::TableControls& table, const Switch& which) {
    if (run_switch(kit, row, "", which, which.is_on(table.status().seating))) flip(table, Seat::none, which);
}

bool run_players_dialog(Context& context, scene::TableControls& table) {
    ui::Kit& kit = context.kit;
    const Seating& seating = table.status().seating;
    const SeatSet seats = seating.everyone();
    const std::vector<Switch> shared = table.switches(Seat::none);
    const bool offers_real_dice = !table.status().deals_rolls;
    const float height =
        player_row_height * static_cast<float>(seats.size()) +
        (switch_height + seat_margin) * static_cast<float>(shared.size() + (offers_real_dice ? 1 : 0));
    Rect inside = ui::dialog(kit, msg("Players"), 690, height + 148);
    const Rect last = inside.cut_bottom(ui::button_height, ui::gap);
    ui::scroll(kit, "players", inside, height, false, [&](Rect list) {
        const auto row = [&] { return list.cut_top(switch_height, seat_margin); };
        for (const Switch& each : shared) run_table_switch(kit, row(), table, each);
        if (offers_real_dice && run_switch(kit, row(), "", real_dice_switch, seating.real_dice))
            table.send(command::UseRealDice{!seating.real_dice});
        for (const Seat seat : seats) run_player_row(context, list.cut_top(player_row_height), table, seat);
    });
    return !ui::button(kit, "done", last, msg("Done"), {ui::Tone::primary}) &&
           !ui::take_key(kit, ui::Key::escape);
}

}  // namespace parlor::app

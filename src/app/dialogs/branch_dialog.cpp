#include "app/dialogs/branch_dialog.hpp"

#include <fmt/core.h>

#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/text.hpp"

namespace parlor::app {

std::optional<bool> ask_to_branch(Context& context, int round, bool unfinished, Setup& setup) {
    constexpr float tallest_row = 56;
    const auto count = static_cast<float>(setup.seats.size());
    ui::Kit& kit = context.kit;
    ui::Rect inside =
        ui::dialog(kit, msg("Play from round {round}", {{"round", round}}), 690, 190 + tallest_row * count);
    ui::text(kit, inside.cut_top(22, 14),
             unfinished
                 ? msg("A new game, with fresh dice and any hidden cards dealt again. This one is kept.")
                 : msg("A new game, with fresh dice and cards. This one is kept."),
             {ui::Font::body, ui::color::muted, ui::Align::centre});
    const ui::Rect buttons = inside.cut_bottom(ui::button_height, ui::gap);
    const float row_height = std::min(inside.height / count, tallest_row);
    for (const Seat seat : setup.everyone()) {
        SeatSetup& player = setup.seats.at(index(seat));
        ui::Rect row = inside.cut_top(row_height).inset(0, 6);
        scene::draw_avatar(kit, context.stage.assets(), row.cut_left(row.height, 12), player);
        scene::choose_controller(kit, fmt::format("player.{}.level", index(seat)),
                                 row.cut_right(350, ui::gap).inset(0, 4), player.controller);
        ui::text(kit, row, verbatim(player.name), {ui::Font::heading});
    }
    if (ui::button(kit, "branch.no", buttons.column(0, 2), msg("Cancel")) ||
        ui::take_key(kit, ui::Key::escape))
        return false;
    if (ui::button(kit, "branch.yes", buttons.column(1, 2), msg("Play"), {ui::Tone::primary})) return true;
    return std::nullopt;
}

}  // namespace parlor::app

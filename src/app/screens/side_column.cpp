#include "app/screens/side_column.hpp"

namespace parlor::app {

void SideColumn::run_button(ui::Kit& kit, ui::Rect rect) {
    if (ui::button(kit, "log.open", rect, ui::icon::log,
                   {.tone = log_open_ ? ui::Tone::plain : ui::Tone::quiet,
                    .tip = log_open_ ? msg("Close the log") : msg("Open the log"),
                    .key = ui::Key::l}))
        log_open_ = !log_open_;
}

void SideColumn::draw(ui::Kit& kit, scene::Table& table, ui::Rect room) const {
    constexpr float least_log_height = 48;
    if (log_open_ && room.height >= least_log_height) {
        ui::arriving(kit, "log.arrival", {0, -ui::gap}, [&] { table.draw_log(kit, room); });
    } else {
        table.draw_last_events(kit, room);
    }
}

}  // namespace parlor::app

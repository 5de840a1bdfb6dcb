#include "app/screens/side_column.hpp"

#include "app/online/chat_panel.hpp"
#include "ui/line_entry.hpp"

namespace parlor::app {

void SideColumn::run_button(ui::Kit& kit, ui::Rect rect) {
    const bool open = drawer_ == Drawer::log;
    if (ui::button(kit, "log.open", rect, ui::icon::log,
                   {.tone = open ? ui::Tone::plain : ui::Tone::quiet,
                    .tip = open ? msg("Close the log") : msg("Open the log"),
                    .key = ui::Key::l}))
        drawer_ = open ? Drawer::none : Drawer::log;
}

void SideColumn::run_chat_button(ui::Kit& kit, ui::Rect rect) {
    constexpr ui::Icon chat_icon{"\uf086"};
    constexpr float badge_size = 18;
    constexpr int most_counted = 99;
    const bool open = drawer_ == Drawer::chat;
    const bool clicked = ui::button(kit, "chat.open", rect, chat_icon,
                                    {.tone = open ? ui::Tone::plain : ui::Tone::quiet,
                                     .tip = open ? msg("Close the chat") : msg("Chat (C)")});
    if (clicked || ui::take_key(kit, ui::Key::c)) {
        drawer_ = clicked && open ? Drawer::none : Drawer::chat;
        if (drawer_ == Drawer::chat) ui::edit_now(kit, ChatPanel::field_id);
    }
    if (unread_ == 0 || open) return;
    const ui::Rect badge{rect.right() - badge_size + 4, rect.y - 3, badge_size, badge_size};
    ui::floating(kit, [&] {
        ui::fill(kit, badge, ui::color::accent, badge_size / 2);
        ui::text(kit, badge, number(std::min(unread_, most_counted)),
                 {ui::Font::caption, ui::color::ink, ui::Align::centre});
    });
}

void SideColumn::draw(ui::Kit& kit, scene::Table& table, ui::Rect room) const {
    constexpr float least_log_height = 48;
    if (drawer_ == Drawer::log && room.height >= least_log_height) {
        ui::arriving(kit, "log.arrival", {0, -ui::gap}, [&] { table.draw_log(kit, room); });
    } else {
        table.draw_last_events(kit, room);
    }
}

}  // namespace parlor::app

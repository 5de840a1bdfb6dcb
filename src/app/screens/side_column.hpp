#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The room under the toolbar, which has the last events, or else one drawer.
class SideColumn {
public:
    /// The chat is drawn by the screen that has one.
    enum class Drawer : std::uint8_t { none, log, chat };

    /// Opens and closes the log's drawer.
    void run_button(ui::Kit& kit, ui::Rect rect);
    void run_chat_button(ui::Kit& kit, ui::Rect rect);
    /// The chat's button shows this count.
    void set_unread(int lines) { unread_ = lines; }
    Drawer drawer() const { return drawer_; }
    void close() { drawer_ = Drawer::none; }
    void draw(ui::Kit& kit, scene::Table& table, ui::Rect room) const;

private:
    Drawer drawer_ = Drawer::none;
    int unread_ = 0;
};

}  // namespace parlor::app

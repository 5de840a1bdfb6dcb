#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The room under the toolbar, which has the last events, or else the log's drawer.
class SideColumn {
public:
    /// Opens and closes the drawer.
    void run_button(ui::Kit& kit, ui::Rect rect);
    bool log_open() const { return log_open_; }
    void close_log() { log_open_ = false; }
    void draw(ui::Kit& kit, scene::Table& table, ui::Rect room) const;

private:
    bool log_open_ = false;
};

}  // namespace parlor::app

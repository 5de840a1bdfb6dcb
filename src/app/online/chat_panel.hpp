#pragma once

#include <deque>

#include "guest/guest.hpp"
#include "ui/kit.hpp"

namespace parlor::app {

/// A table's chat, for its lobby and its game. The guest must outlive it.
class ChatPanel {
public:
    static constexpr std::string_view field_id = "chat.text";
    /// With less than this, no line can be read above the field.
    static constexpr float least_height = 120;

    explicit ChatPanel(guest::Guest& guest) : guest_(guest), read_(guest.lines_heard()), shown_(read_) {}

    /// Draws the lines and the field inside a panel of the caller's. All lines are then read.
    void draw(ui::Kit& kit, ui::Rect rect);
    /// Instead of that, shows each new line for a few seconds, on the bottom of `room`.
    void draw_new_lines(ui::Kit& kit, ui::Rect room);
    /// How many lines people have written since it was last drawn.
    int unread() const;

private:
    struct NewLine {
        guest::ChatLine line;
        float seconds_left = 0;
    };

    void draw_lines(ui::Kit& kit, ui::Rect rect) const;
    void draw_entry(ui::Kit& kit, ui::Rect row);

    guest::Guest& guest_;
    std::string draft_;
    // These two are counts of the guest's `lines_heard`.
    std::size_t read_;
    std::size_t shown_;
    std::deque<NewLine> new_lines_;
};

}  // namespace parlor::app

#pragma once

#include <deque>

#include "ui/kit.hpp"

namespace parlor::app {

/// News and warnings over any screen, one at a time.
class Notices {
public:
    void tell(const Message& text);
    void warn(const Message& text);
    bool empty() const { return waiting_.empty(); }
    void draw(ui::Kit& kit, float seconds);

private:
    struct Notice {
        Message text;
        ui::Color edge;
        float seconds_left = 0;
    };

    void add(Notice notice);

    std::deque<Notice> waiting_;
};

/// Draws a sign that stays in the corner of `area` for as long as the game is not being saved.
void draw_unsaved_sign(ui::Kit& kit, ui::Rect area, const Message& fault);

}  // namespace parlor::app

// The pointer and the keys, as a screen reads them.
#pragma once

#include "ui/input_event.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

/// What the pointer did in this frame on the table itself, away from every panel. Keys can stand in
/// for all of it.
struct TablePointer {
    bool present = false;
    glm::vec2 pixel{};
    glm::vec2 left_drag{};  ///< In interface units.
    glm::vec2 right_drag{};
    float wheel = 0;
    bool clicked = false;  ///< The second half of a double click does not count.
    bool right_clicked = false;
    bool dragging = false;
    bool pressed = false;   ///< The left button went down on the table.
    bool carrying = false;  ///< The press that `capture_press` took is still held.

    // These hold anywhere in the window.
    bool any_press = false;  ///< A key went down, a button is down, or the wheel turned.
    float travel = 0;        ///< How far the mouse moved, in interface units.
    float seconds = 0;       ///< How long the frame lasts.
};

/// Call this as an animation gives way to a question. Space and Enter do not answer it if they were
/// pressed before anyone could have seen it.
void guard_question(Kit& kit);

/// Where the pointer is. While keys move the focus, the pointer lies on what has the focus.
glm::vec2 pointer(const Kit& kit);
const TablePointer& table_pointer(const Kit& kit);
/// Takes the press that began in this frame, to carry something with. It then neither drags nor clicks, and
/// nothing on the table is hovered until it ends.
void capture_press(Kit& kit);
/// Returns true once for each press, unless a text field or a dialog above has the keyboard. While anything
/// has the focus, Enter and the arrows are its own; taking Space ends that.
bool take_key(Kit& kit, Key key);

}  // namespace parlor::ui

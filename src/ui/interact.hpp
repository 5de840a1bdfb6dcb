// The parts that widgets are built from: hit testing, tooltips, text entry, modals and scrolling.
#pragma once

#include <functional>
#include <optional>

#include "ui/drawn.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

struct Touch {
    bool clicked = false;
    bool hovered = false;
    bool held = false;
    float warmth = 0;      ///< It eases to 1 while the widget is hovered.
    bool focused = false;  ///< It has the keyboard's focus, so a click or a hold is by Enter.
};

/// Registers a widget. With a `refusal` it cannot be clicked, and says why when hovered.
Touch touch(Kit& kit, std::string_view id, Rect rect, const Message& text, const Message& refusal = {});
/// Whether the widget that was registered last has this id, and so can be clicked.
bool was_registered(const Kit& kit, std::string_view id);
/// Registers a place on the board. The scene does its own picking, but for the keys: this returns
/// whether they point at it.
bool add_target(Kit& kit, Target target);
/// Registers a place on the board that the keys can visit to have it explained, while there is no target.
void add_sight(Kit& kit, Target sight);
/// The second half of a double click never lands on another widget that has taken the first one's place.
/// Call this when the same widgets come to mean something else, such as the next player's move.
void change_meaning(Kit& kit);
bool hovering(const Kit& kit, Rect rect);
/// Shows the text beside the pointer, above everything, in this frame. After a click, it waits for the
/// pointer to move.
void tooltip(Kit& kit, const Message& text);
/// Keeps tooltips off the panel that asks the player something, in this frame.
void keep_tips_off(Kit& kit, Rect prompt);
/// Gives a tooltip to something that is no widget. The arrows can visit it. Returns whether it is shown.
bool explain(Kit& kit, Rect rect, const Message& text);
/// Lets the arrows visit something that opens under the pointer. Returns whether the pointer or the focus is
/// on it.
bool visit(Kit& kit, std::string_view id, Rect rect);
/// One line to type in. What is entered is kept in NFC, and within `most_bytes`. Returns whether the text
/// changed.
bool text_field(Kit& kit, std::string_view id, Rect rect, std::string& text, std::size_t most_bytes,
                Align align = Align::left);
void copy_to_clipboard(Kit& kit, const std::string& text);
/// Call this before a text field that should take the keyboard as it appears.
void edit_at_once(Kit& kit, std::string_view id);
/// Returns true if Enter ends an edit in this frame, and false if Escape does.
std::optional<bool> edit_ended(const Kit& kit);

/// Dims everything drawn so far and takes its input, for the rest of the frame.
void begin_modal(Kit& kit, float dimming = 0.55F);
/// Calls `draw` with the content's rectangle, shifted and clipped. `from_bottom` suits a log.
void scroll(Kit& kit, std::string_view id, Rect rect, float content_height, bool from_bottom,
            const std::function<void(Rect)>& draw);

}  // namespace parlor::ui

#pragma once

#include "ui/kit.hpp"

namespace parlor::ui {

/// A text field for one line after another, as in a chat. Enter gives a line and goes on editing, so that the
/// next words are not taken for shortcuts. Enter on a blank line ends the edit, and so does Escape, which
/// keeps the text. Returns whether a line was given.
bool line_entry(Kit& kit, std::string_view id, Rect rect, std::string& text, std::size_t most_bytes,
                const Message& placeholder);
/// Gives the keyboard to a field that is drawn later in this frame. The letter of the shortcut that asked for
/// it is not typed.
void edit_now(Kit& kit, std::string_view id);

}  // namespace parlor::ui

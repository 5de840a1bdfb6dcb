// Drawing and measuring text. Nothing in it is read as a format or an id.
#pragma once

#include "ui/kit.hpp"

namespace parlor::ui {

/// One line, centred from top to bottom, and shortened with an ellipsis if it must be.
void text(Kit& kit, Rect rect, const Message& text, TextStyle style = {});
/// Wrapped lines from the top.
void paragraph(Kit& kit, Rect rect, const Message& text, TextStyle style = {});
/// The text, or as much of it as fits with an ellipsis.
Message fitted(const Kit& kit, const Message& text, float width, Font font);
/// Whether the fonts have every letter.
bool can_draw(const Kit& kit, std::string_view text);
float text_width(const Kit& kit, const Message& text, Font font);
float paragraph_height(const Kit& kit, const Message& text, float width, Font font);

}  // namespace parlor::ui

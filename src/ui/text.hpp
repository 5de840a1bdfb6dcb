// Drawing and measuring text. Nothing in it is read as a format or an id.
#pragma once

#include "ui/kit.hpp"

namespace parlor::ui {

/// Text that does not fit its rectangle shrinks as far as this share of its size. Only then is it shortened
/// with an ellipsis.
inline constexpr float smallest_text_share = 0.75F;

/// One line, centred from top to bottom.
void text(Kit& kit, Rect rect, const Message& text, TextStyle style = {});
/// The same, but a long text takes two lines where the rectangle is tall enough.
void text_in_one_or_two_lines(Kit& kit, Rect rect, const Message& text, TextStyle style = {});
/// Wrapped lines from the top.
void paragraph(Kit& kit, Rect rect, const Message& text, TextStyle style = {});

/// The text, or as much of it as fits at full size with an ellipsis.
Message fitted(const Kit& kit, const Message& text, float width, Font font);
/// The same, for text that wraps into two lines.
Message in_two_lines(const Kit& kit, const Message& text, float width, Font font);

/// Whether each letter is in some font: Parlor's own, or the system's.
bool can_draw(const Kit& kit, std::string_view text);
/// At full size.
float text_width(const Kit& kit, const Message& text, Font font);
/// At full size.
float paragraph_height(const Kit& kit, const Message& text, float width, Font font);

}  // namespace parlor::ui

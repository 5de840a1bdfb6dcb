// The controls that screens are built from. Each returns whether it was used in this frame.
#pragma once

#include <optional>

#include "ui/kit.hpp"
#include "ui/number_field.hpp"

namespace parlor::ui {

inline constexpr float button_height = 44;
inline constexpr float small_height = 34;
inline constexpr float gap = 8;
inline constexpr float padding = 12;

enum class Tone : std::uint8_t { plain, primary, danger, quiet };

struct ButtonStyle {
    Tone tone = Tone::plain;
    std::string_view refusal;  ///< Disables the button, and says why.
    std::string_view tip;
    std::optional<Key> key = std::nullopt;  ///< Presses it too.
};

/// A primary button also answers to Enter, while nothing else has the focus.
bool button(Kit& kit, std::string_view id, Rect rect, std::string_view label, ButtonStyle style = {});

/// A switch at the right, with its label at the left.
bool toggle(Kit& kit, std::string_view id, Rect rect, std::string_view label, bool& value);

/// One of a few choices, with ids ID.0, ID.1 and so on. `chosen` may be -1 for none.
bool segmented(Kit& kit, std::string_view id, Rect rect, const std::vector<std::string>& labels, int& chosen);

/// `shown` between a minus and a plus, with ids ID.less and ID.more. In a wide range it can be typed too.
bool stepper(Kit& kit, std::string_view id, Rect rect, std::string_view shown, int& value, Range range);

/// A sum to type in a `number_field`, or to step by 1, 10 and 100 with buttons whose ids are ID+1,
/// ID-10 and so on.
bool amount_field(Kit& kit, std::string_view id, Rect rect, int& value, Range range);

bool slider(Kit& kit, std::string_view id, Rect rect, std::string_view label, float& share);

/// Opens a modal panel with a title, and returns the room that is left inside it. A small screen gives less
/// than is asked for.
Rect dialog(Kit& kit, std::string_view title, float width, float height);

struct Question {
    std::string title;
    std::string text;
    std::string yes;
    Tone tone = Tone::danger;  ///< Of the yes.
};

/// A modal question. Empty until it is answered; Y answers yes, and N or Escape no.
std::optional<bool> confirm(Kit& kit, const Question& question);

void die_face(Kit& kit, Rect rect, int face, Color body = color::text, Color pips = color::ink);

/// As much of the text as wraps into two lines, with an ellipsis if that is not all.
std::string in_two_lines(const Kit& kit, const std::string& text, float width, Font font);

/// A line of news, centred on `at`.
void toast(Kit& kit, glm::vec2 at, float widest, std::string_view text, Color edge, float opacity);

/// Speech at the bottom of `room`, with its tail pointing up.
void bubble(Kit& kit, Rect room, std::string_view text, Color edge, float opacity);

}  // namespace parlor::ui

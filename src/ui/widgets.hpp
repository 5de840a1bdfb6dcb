// The controls that screens are built from. Each returns whether it was used in this frame.
#pragma once

#include <optional>

#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/kit.hpp"
#include "ui/number_field.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::ui {

inline constexpr float button_height = 44;
inline constexpr float small_height = 34;
inline constexpr float gap = 8;
inline constexpr float padding = 12;

enum class Tone : std::uint8_t { plain, primary, danger, quiet };

struct ButtonStyle {
    Tone tone = Tone::plain;
    Message refusal;  ///< Disables the button, and says why.
    Message tip;
    std::optional<Key> key = std::nullopt;  ///< A key with a letter, which also presses it.
};

/// A primary button also answers to Enter, while nothing else has the focus.
bool button(Kit& kit, std::string_view id, Rect rect, const Message& label, const ButtonStyle& style = {});

/// A switch at the right, with its label at the left.
bool toggle(Kit& kit, std::string_view id, Rect rect, const Message& label, bool& value);

/// One of a few choices, with ids ID.0, ID.1 and so on. `chosen` may be -1 for none.
bool segmented(Kit& kit, std::string_view id, Rect rect, const std::vector<Message>& labels, int& chosen);

/// `shown` between a minus and a plus, with ids ID.less and ID.more. In a wide range it can be typed too.
bool stepper(Kit& kit, std::string_view id, Rect rect, const Message& shown, int& value, Range range);

/// A sum to type in a `number_field`, between a minus and a plus with ids such as ID-10 and ID+10.
bool amount_field(Kit& kit, std::string_view id, Rect rect, int& value, Range range);

bool slider(Kit& kit, std::string_view id, Rect rect, const Message& label, float& share);

/// Opens a modal panel with a title, and returns the room that is left inside it. A small screen gives less
/// than is asked for.
Rect dialog(Kit& kit, const Message& title, float width, float height);

struct Question {
    Message title;
    Message text;
    Message yes;
    Tone tone = Tone::danger;  ///< The tone of the yes button.
};

/// A modal question. Empty until it is answered; Y answers yes, and N or Escape no.
std::optional<bool> confirm(Kit& kit, const Question& question);

void die_face(Kit& kit, Rect rect, int face, Color body = color::text, Color pips = color::ink);

/// A line of news, centred on `at`.
void toast(Kit& kit, glm::vec2 at, float widest, const Message& text, Color edge, float opacity);

}  // namespace parlor::ui

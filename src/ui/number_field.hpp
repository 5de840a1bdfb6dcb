// A field in which a number is typed.
#pragma once

#include "ui/kit.hpp"

namespace parlor::ui {

struct Range {
    int lowest = 0;
    int highest = 0;
    int step = 1;
};

/// Shows `shown` until something else is typed. `value` follows the text while that is a number in range.
/// Any other text stays in the field with the cause above it, and `value` goes back to what it was.
/// Returns true once, when an edit ends with a new value.
bool number_field(Kit& kit, std::string_view id, Rect rect, const Message& shown, int& value, Range range);

/// Why a field on the screen refuses its text; empty if none does. A button that uses a typed number must
/// give this as its refusal.
Message number_refusal(const Kit& kit);

/// Puts every field back to showing its value.
void drop_typed_numbers(Kit& kit);

}  // namespace parlor::ui

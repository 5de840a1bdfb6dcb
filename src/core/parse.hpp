#pragma once

#include <charconv>
#include <string_view>

namespace parlor {

/// Whether the whole text is a number in this range.
template <class Number>
bool parse_within(std::string_view text, Number lowest, Number highest, Number& number) {
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && stop == text.data() + text.size() && number >= lowest && number <= highest;
}

}  // namespace parlor

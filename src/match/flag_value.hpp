#pragma once

#include <fmt/core.h>

#include <string_view>

#include "parlor/core/error.hpp"

namespace parlor {

/// Returns `read(text)`. An Error from it gains the flag's name and the text.
template <class Read>
auto read_flag_value(std::string_view flag, std::string_view text, Read read) {
    try {
        return read(text);
    } catch (const Error& error) {
        throw Error(error.code(), fmt::format("{}: \"{}\": {}", flag, text, error.what()));
    }
}

}  // namespace parlor

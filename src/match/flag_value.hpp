#pragma once

#include <string_view>

#include "core/spelling.hpp"
#include "core/typed_number.hpp"
#include "parlor/core/error.hpp"

namespace parlor {

/// Returns `read(text)`. An Error from it gains the flag's name and the text.
template <class Read>
auto read_flag_value(std::string_view flag, std::string_view text, Read read) {
    const auto naming_flag = [&](const Message& cause) {
        return msg("{flag}: {text}: {cause}",
                   {{"flag", verbatim(flag)}, {"text", in_quotes(text)}, {"cause", cause}});
    };
    try {
        return read(text);
    } catch (const NumberError& error) {
        throw Error(error.code(), naming_flag(error.clause()));
    } catch (const Error& error) {
        throw Error(error.code(), naming_flag(error.message()));
    }
}

}  // namespace parlor

// JSON values that a person may have written as text. Each reader throws an Error that names the field.
#pragma once

#include "core/json.hpp"

namespace parlor {

/// A JSON number, or text such as "1,500", which may end in `unit`.
int typed_integer(const Field& field, int lowest, int highest, std::string_view unit = {});

/// A JSON boolean, or text such as "True", "off" or "yes".
bool typed_boolean(const Field& field);

/// Whether the field is text that spells one of these words, in any letter case.
bool is_one_of(const Field& field, std::initializer_list<std::string_view> words);

/// For a file in which every key is an id. Of two keys that differ only in case, the later in byte order
/// counts, which is the one that Parlor wrote.
Json with_folded_keys(const Json& value);

}  // namespace parlor

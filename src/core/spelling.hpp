// Names that people type, in flags and in files.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Without the white space round it.
std::string_view trimmed(std::string_view text);

/// Trimmed and in lower case, which is how every id and keyword is spelt. They are all ASCII.
std::string folded(std::string_view name);

}  // namespace parlor

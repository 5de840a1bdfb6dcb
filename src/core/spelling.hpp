// Names that people type, in flags and in files.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Without the white space round it, including the no-break and thin spaces that come with pasted text.
std::string_view trimmed(std::string_view text);

/// Trimmed and in lower case, which is how every id and keyword is spelt. They are all ASCII.
std::string folded(std::string_view name);

/// Whether two names differ only in ASCII letter case, spaces, hyphens and underscores.
bool same_name(std::string_view one, std::string_view other);

}  // namespace parlor

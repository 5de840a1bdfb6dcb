// Comparing the names that people type in flags and files, and quoting them in messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/message.hpp"

namespace parlor {

/// The text without the white space round it, which includes the no-break and thin spaces of pasted text.
std::string_view trimmed(std::string_view text);

/// The name trimmed and case-folded. Every id and keyword is spelt this way.
std::string folded(std::string_view name);

/// The name folded, and without its spaces, hyphens and underscores.
std::string name_key(std::string_view name);

/// The `name_key` without accents or apostrophes, for a name that a player makes up and later types again.
std::string loose_key(std::string_view name);

/// Whether two names have the same `name_key`.
bool same_name(std::string_view one, std::string_view other);

/// The text as valid UTF-8. An ellipsis replaces whatever follows the first `most_characters`.
std::string truncated(std::string_view text, std::size_t most_characters);

/// A player's text in quotation marks, truncated so that it cannot swamp the message that quotes it.
Message in_quotes(std::string_view text);

/// Ids or keywords, which are never translated, as "a, b and c".
Message listed_names(const std::vector<std::string_view>& names);

}  // namespace parlor

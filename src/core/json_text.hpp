// Turning text into JSON values, within limits that keep a hostile or damaged file from taking all the
// memory.
#pragma once

#include <map>

#include "core/json.hpp"

namespace parlor {

inline constexpr int deepest_nesting = 64;
inline constexpr std::size_t most_json_values = 1'000'000;
inline constexpr std::size_t longest_json_value_mebibytes = 16;
/// A saved game of the largest size has fewer steps than this.
inline constexpr std::size_t most_long_list_entries = 10'000'000;

/// By key, the text of each object in a list. As values they would take twenty times the room.
using LongLists = std::map<std::string, std::vector<std::string_view>, std::less<>>;

/// A list in the outermost object whose key is in `lists` comes back empty, and its entries are put there.
/// They point into `text`, and do not count as values. Parsing stops after the object or list at `last_key`,
/// if any.
Json parse_json(std::string_view text, LongLists& lists, std::string_view last_key = {});

/// An Error from `read` gains the file's name.
void naming_file(const std::filesystem::path& path, const std::function<void()>& read);

}  // namespace parlor

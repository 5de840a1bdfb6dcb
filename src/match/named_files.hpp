// Folders of JSON files that are chosen by name, such as themes and maps.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/message.hpp"

namespace parlor {

/// Each file by its id.
using NamedFiles = std::map<std::string, std::filesystem::path>;

/// It sets the id of a player's file apart from that of a built-in one, since no file's name has a slash.
inline constexpr const char* own_prefix = "own/";

/// A file's id is its name without ".json". Hidden files, such as those that editors and archives leave, are
/// left out.
NamedFiles json_files_in(const std::filesystem::path& folder);

/// The ids that an id or a file's name could mean, however it is spelt. An exact match is the only one.
std::vector<std::string> ids_named(const NamedFiles& files, std::string_view name);

/// The ids as "a, b and c".
Message ids_of(const NamedFiles& files);
/// The ids as "a, b or c".
Message one_of_ids(const std::vector<std::string>& ids);

}  // namespace parlor

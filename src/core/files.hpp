// Reading and writing files. Every failure is a parlor::Error that names the path and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/message.hpp"

namespace parlor {

/// Where a file that ships with the game lives, such as "data/monopoly/board.json": under
/// $PARLOR_RESOURCES if that is set, and otherwise where `use_resources` says, or in ../share/parlor beside
/// the program.
std::filesystem::path resource_path(const std::filesystem::path& relative);

/// No larger file is read, and so none is written.
inline constexpr std::size_t largest_file_bytes = std::size_t{256} << 20U;

/// Throws the Error for a file that cannot be read. `cause` is a clause in lower case.
[[noreturn]] void fail_to_read(const std::filesystem::path& path, const Message& cause);

/// Reads no further than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes = largest_file_bytes);

/// Replaces the file whole or not at all, even across a crash or a full disk. The file keeps its permissions,
/// and a link to it stays a link.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Also keeps the file's old contents at `previous`, unless that is empty. Neither file is ever missing or
/// partly written.
void write_file(const std::filesystem::path& path, std::string_view contents,
                const std::filesystem::path& previous);

/// Whether the name is that of a temporary file of `write_file`, which a crash can leave behind.
bool is_draft(const std::filesystem::path& path);

/// A folder that cannot be read has no contents.
std::vector<std::filesystem::path> contents_of(const std::filesystem::path& folder);

/// Renames the file by adding `suffix`, and a number from 2 if that name is taken. Returns the new path.
std::filesystem::path set_aside(const std::filesystem::path& path, std::string_view suffix);

/// Makes the folder, and those above it, if they are not there. They are private, and last across a power
/// cut.
void make_folder(const std::filesystem::path& folder);

}  // namespace parlor

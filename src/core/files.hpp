// Reading and writing files. Every failure is a parlor::Error that names the path and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace parlor {

/// Where a file that ships with the game lives, such as "data/monopoly/board.json": under
/// $PARLOR_RESOURCES if that is set, and otherwise where `use_resources` says, or in ../share/parlor beside
/// the program.
std::filesystem::path resource_path(const std::filesystem::path& relative);

std::string read_file(const std::filesystem::path& path);

/// Replaces the file whole or not at all, even across a crash or a full disk.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// The same, and what the file held before is then at `previous`. At no moment is either one missing or torn.
void write_file(const std::filesystem::path& path, std::string_view contents,
                const std::filesystem::path& previous);

/// Makes the folder, and those above it, if they are not there.
void make_folder(const std::filesystem::path& folder);

}  // namespace parlor

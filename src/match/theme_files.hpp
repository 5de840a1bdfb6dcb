// Where a game's themes are, and what each is called. `game` is the id of a GameKind.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "match/named_files.hpp"

namespace parlor {

/// The folder where players put their own themes.
std::filesystem::path own_themes_folder();

NamedFiles built_in_theme_files(std::string_view game);

/// Stored settings and games name themes by id, so a player's file never takes a built-in theme's id. Where
/// its name is that id, its own id has "own/" in front.
NamedFiles own_theme_files(std::string_view game);

/// The file of the theme with exactly this id. Throws an Error that lists the themes if there is none.
std::filesystem::path theme_file(std::string_view game, const std::string& id);

/// The id of the theme that has this id or file name, however it is spelt. Throws an Error if that could be
/// two.
std::optional<std::string> find_theme(const NamedFiles& files, std::string_view name);

/// The id of the theme that a person means. Their own comes before a built-in one of the same name, unless
/// the name starts with "built-in/". Throws an Error if there is none.
std::string choose_theme(std::string_view game, std::string_view typed);

}  // namespace parlor

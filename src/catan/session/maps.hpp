// The maps that a game can be played on, by id. A built-in map's id is the name of its file without ".json",
// and a player's has "own/" in front of that.
#pragma once

#include <filesystem>
#include <memory>

#include "catan/rules/edition.hpp"
#include "match/session.hpp"

namespace parlor::catan {

/// The id that stands for the classic island with up to four seats, and for the large one with more.
inline constexpr std::string_view automatic_map = "auto";

std::filesystem::path own_maps_folder();

/// `automatic_map`, the classic and the large island, the other built-in maps, and the player's.
std::vector<MapChoice> list_maps();

// These two take an id however it is spelt, and "own/" may be left out unless a built-in map has the name.

/// The map as its file has it, playable or not. `automatic_map` gives the classic island.
/// Throws an Error if there is no such map, or if its file cannot be read.
Map load_map(std::string_view id);
/// Throws an Error if the map cannot be loaded or played, or does not suit the seats or the points.
/// It reads a file only the first time, and when the file has changed.
std::shared_ptr<const Edition> edition_with_map(std::string_view id, int seats, int points_to_win);

/// Replaces the player's map that has exactly that id. If they have none, as when the id is empty or a
/// built-in map's, it writes a new file that is named after the title. The map may be unplayable.
/// Returns its id. Throws an Error, and changes nothing, if it cannot be written or could not be read again.
std::string save_own_map(const Map& map, std::string_view id_to_replace);

/// Throws an Error unless the player had a map with exactly that id, and it is now gone.
void delete_own_map(std::string_view id);

}  // namespace parlor::catan

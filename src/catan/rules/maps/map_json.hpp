// Maps and islands as JSON. Readers throw an Error that names the field.
#pragma once

#include "catan/rules/maps/map.hpp"
#include "core/json.hpp"

namespace parlor::catan {

inline constexpr std::size_t longest_map_title_bytes = 80;
inline constexpr std::size_t longest_map_blurb_bytes = 400;

/// Reads a map file's document. The map may still be unplayable.
Map read_map(const Field& document);
Json map_json(const Map& map);
/// The same document laid out for editing by hand, with a row of hexes to a line.
std::string map_text(Map map);

/// A map with nothing left to the shuffle, from an object with "hexes" and "harbors" as `island_json` writes.
Map read_painted_map(const Field& field);

/// `island` with the "hexes" and "harbors" that `field` gives, which must be the same pieces.
Island rearranged(const Island& island, const Field& field);
/// The island as an object with "hexes" and "harbors".
Json island_json(const Island& island);

}  // namespace parlor::catan

// Maps for tests, drawn as text or read from the files that ship.
#pragma once

#include <initializer_list>
#include <string_view>

#include "catan/rules/maps/map_json.hpp"
#include "core/files.hpp"

namespace parlor::catan::testing {

/// A row for each r from 0, with a character for each q from 0: a space for water, `o` for an open hex, or
/// one of `HFPGMD` for hills, forest, pasture, fields, mountains and desert.
inline Map drawn_map(std::initializer_list<std::string_view> rows, int most_seats = min_seats) {
    Map map{.title = "Drawn", .most_seats = most_seats};
    int r = 0;
    for (const std::string_view row : rows) {
        for (int q = 0; q < std::ssize(row); ++q) {
            if (row[q] == ' ') continue;
            MapHex& hex = map.hexes.emplace_back(MapHex{{q, r}});
            if (row[q] != 'o') hex.terrain = static_cast<Terrain>(std::string_view("HFPGMD").find(row[q]));
        }
        ++r;
    }
    return map;
}

/// A block of open hexes.
inline Map block_map(int columns, int rows) {
    Map map{.title = "Block", .most_seats = min_seats};
    for (int at = 0; at < columns * rows; ++at) map.hexes.push_back({{at % columns, at / columns}});
    return map;
}

inline Map map_in_file(const std::filesystem::path& file) {
    Map map;
    read_json_file(file, [&](const Field& document) { map = read_map(document); });
    return map;
}

inline Map shipped_map(const std::string& id) {
    return map_in_file(resource_path("data/catan/maps") / (id + ".json"));
}

}  // namespace parlor::catan::testing

// Every map and size of table that a long random test should visit.
#pragma once

#include <filesystem>
#include <set>

#include "catan/random_map.hpp"
#include "catan/rules/edition.hpp"
#include "catan/rules/maps/map_json.hpp"
#include "core/files.hpp"

namespace parlor::catan::testing {

struct AnyTable {
    Map map;
    int seats = 0;
};

/// Each shipped map with each number of seats that it claims, and then that many random maps.
inline std::vector<AnyTable> every_table(int random_maps) {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(resource_path("data/catan/maps")))
        files.insert(entry.path());
    std::vector<AnyTable> tables;
    for (const std::filesystem::path& file : files) {
        Map map;
        read_json_file(file, [&](const Field& document) { map = read_map(document); });
        for (int seats = map.fewest_seats; seats <= map.most_seats; ++seats) tables.push_back({map, seats});
    }
    for (int seed = 0; seed < random_maps; ++seed) {
        const int seats = min_seats + seed % (max_seats - min_seats + 1);
        tables.push_back({random_map(seed, seats), seats});
    }
    return tables;
}

}  // namespace parlor::catan::testing

// The maps that come with the game.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "catan/session/maps.hpp"
#include "core/files.hpp"

namespace parlor::catan {

inline std::vector<std::string> shipped_map_ids() {
    std::vector<std::string> ids;
    for (const auto& file : std::filesystem::directory_iterator(resource_path("data/catan/maps")))
        ids.push_back(file.path().stem().string());
    std::ranges::sort(ids);
    return ids;
}

inline Island shipped_island(std::string_view id, std::uint64_t seed = 1) {
    return Blueprint(load_map(id)).shuffled(Random(seed));
}

}  // namespace parlor::catan

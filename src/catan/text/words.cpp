#include "catan/text/words.hpp"

#include <fmt/core.h>

#include "catan/rules/names.hpp"
#include "core/text.hpp"

namespace parlor::catan {

std::string word_for(Resource resource) {
    return std::string(name_in(resource_names, resource));
}

std::string describe(const Cards& cards) {
    std::vector<std::string> parts;
    for (const Resource resource : resources) {
        if (cards[resource] > 0) parts.push_back(fmt::format("{} {}", cards[resource], word_for(resource)));
    }
    return parts.empty() ? "nothing" : listed_text(parts);
}

std::string describe(const Island& island, Hex hex) {
    const Tile& tile = island[hex];
    return tile.yields() ? fmt::format("{} {}", word_for(tile.resource()), tile.number) : "the desert";
}

std::string describe(const Island& island, Corner corner) {
    std::vector<std::string> parts;
    for (const Hex hex : grid[corner].hexes) parts.push_back(describe(island, hex));
    return listed_text(parts);
}

}  // namespace parlor::catan

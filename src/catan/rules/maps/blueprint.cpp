#include "catan/rules/maps/blueprint.hpp"

#include <utility>

#include "catan/rules/maps/balance.hpp"
#include "catan/rules/maps/map_faults.hpp"
#include "catan/rules/maps/shuffle.hpp"
#include "catan/rules/maps/survey.hpp"
#include "parlor/core/error.hpp"

namespace parlor::catan {
namespace {

/// Any seed would do, so long as a map's beginners' island is always the same.
constexpr std::uint64_t beginners_seed = 1;

Tiles dealt_tiles(const Survey& survey) {
    Tiles tiles = survey.painted;
    auto terrain = survey.bag.terrains.begin();
    for (const Hex hex : survey.open_terrains) tiles[hex].terrain = *terrain++;
    // A desert that falls on a painted number changes places with the first hex that can take it.
    for (const Hex hex : survey.open_terrains - survey.open_numbers) {
        if (!tiles[hex].yields())
            std::swap(tiles[hex].terrain, tiles[yielding(tiles, survey.blank()).front()].terrain);
    }
    auto number = survey.bag.numbers.begin();
    for (const Hex hex : yielding(tiles, survey.open_numbers))
        tiles[hex].number = static_cast<std::uint8_t>(*number++);
    return tiles;
}

Harbors dealt_harbors(const Map& map, const Survey& survey) {
    Harbors harbors;
    auto trade = survey.bag.trades.begin();
    for (const MapHarbor& harbor : map.harbors)
        harbors.push_back(
            {*survey.grid->find(harbor.edge), (harbor.trade ? *harbor.trade : *trade++).resource});
    return harbors;
}

/// The bag that deals these tiles.
Bag bag_for(const Survey& survey, const Tiles& tiles) {
    Bag bag{.trades = survey.bag.trades};
    for (const Hex hex : survey.open_terrains) bag.terrains.push_back(tiles[hex].terrain);
    for (const Hex hex : yielding(tiles, survey.open_numbers)) bag.numbers.push_back(tiles[hex].number);
    return bag;
}

Island shuffled_island(const Map& map, const Survey& survey, const Island& island, Random& random) {
    const Harbors harbors = shuffled_harbors(map, island.harbors(), random);
    return island.with(shuffled_tiles(survey, island.tiles(), random), harbors);
}

}  // namespace

Blueprint::Blueprint(Map map) : map_(std::move(map)) {
    if (const std::optional<MapFault> fault = find_map_fault(map_)) throw Error("bad_map", fault->cause);
    survey_ = std::make_shared<const Survey>(map_);
    Tiles tiles = dealt_tiles(*survey_);
    if (map_.bag.terrains != survey_->bag.terrains || map_.bag.numbers != survey_->bag.numbers) {
        Random random(beginners_seed);
        tiles = shuffled_tiles(*survey_, tiles, random);
        tiles = balanced_tiles(*survey_, tiles, random);
    }
    in_order_ = {survey_->grid, tiles, dealt_harbors(map_, *survey_)};
    map_.bag = bag_for(*survey_, tiles);
}

Island Blueprint::shuffled(Random random) const {
    return shuffled_island(map_, *survey_, in_order_, random);
}

Island Blueprint::balanced(Random random) const {
    const Island island = shuffled_island(map_, *survey_, in_order_, random);
    return island.with(balanced_tiles(*survey_, island.tiles(), random), island.harbors());
}

}  // namespace parlor::catan

#include "catan/rules/maps/survey.hpp"

#include <algorithm>

#include "catan/rules/maps/land.hpp"
#include "catan/rules/maps/usual_mix.hpp"

namespace parlor::catan {
namespace {

/// Each time it takes the site that rules out the fewest others.
HexSet red_sites_apart(const Survey& survey) {
    const Grid& grid = *survey.grid;
    HexSet left = survey.red_sites;
    HexSet taken;
    for (;;) {
        if ((survey.blank() - taken).size() <= survey.bag_deserts) left = left - survey.blank();
        if (left.empty()) return taken;
        Hex best = left.front();
        for (const Hex hex : left) {
            if ((grid[hex].neighbours & left).size() < (grid[best].neighbours & left).size()) best = hex;
        }
        taken.insert(best);
        left = left - grid[best].neighbours - taken;
    }
}

}  // namespace

HexSet yielding(const Tiles& tiles, HexSet hexes) {
    HexSet found;
    for (const Hex hex : hexes) {
        if (tiles[hex].yields()) found.insert(hex);
    }
    return found;
}

Survey::Survey(const Map& map) : grid(std::make_shared<const Grid>(land_of(map))), bag(map.bag) {
    HexSet beside_red;
    for (const MapHex& given : map.hexes) {
        const Hex hex = *grid->find(given.at);
        painted[hex] = {given.terrain.value_or(Terrain::desert),
                        static_cast<std::uint8_t>(given.number.value_or(0))};
        if (!given.terrain) open_terrains.insert(hex);
        if (!given.number && given.terrain != Terrain::desert) open_numbers.insert(hex);
        if (is_red(painted[hex].number)) beside_red |= (*grid)[hex].neighbours;
    }
    if (bag.terrains.empty()) bag.terrains = usual_terrains(map);
    bag_deserts = static_cast<int>(std::ranges::count(bag.terrains, Terrain::desert));
    red_sites = open_numbers - beside_red;
    reds_apart = red_sites_apart(*this);
    if (bag.numbers.empty())
        bag.numbers = usual_numbers(map, open_numbers.size() - bag_deserts, reds_apart.size());
    bag_reds = static_cast<int>(std::ranges::count_if(bag.numbers, is_red));
    if (bag.trades.empty()) bag.trades = usual_trades(map);
}

}  // namespace parlor::catan

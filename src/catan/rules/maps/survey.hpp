// What a map fixes on its grid, and what it leaves to the shuffle.
#pragma once

#include <memory>

#include "catan/rules/maps/map.hpp"

namespace parlor::catan {

/// Whether it is a 6 or an 8, which are printed in red.
constexpr bool is_red(int number) {
    return number == 6 || number == 8;
}

/// Those of the hexes that are not deserts.
HexSet yielding(const Tiles& tiles, HexSet hexes);

struct Survey {
    /// The map's hexes must differ, and have values in range. Its bag may hold anything.
    /// Throws an Error if the land is past a Grid's limits.
    explicit Survey(const Map& map);

    /// The hexes with nothing painted on them. Only these can get a desert from the bag.
    HexSet blank() const { return open_terrains & open_numbers; }

    std::shared_ptr<const Grid> grid;
    Tiles painted;  ///< What is open in it means nothing.
    HexSet open_terrains;
    HexSet open_numbers;  ///< A painted desert is not among them.
    Bag bag;              ///< The map's, with the usual mix in each list that was empty.
    int bag_deserts = 0;
    int bag_reds = 0;
    /// The open numbers that are beside no painted 6 or 8.
    HexSet red_sites;
    /// Many of `red_sites`, of which no two touch, and which leave room for the bag's deserts.
    HexSet reds_apart;
};

}  // namespace parlor::catan

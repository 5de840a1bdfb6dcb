// A map as it is written or painted: the land, what is fixed on it, and what is left to the shuffle.
// It is a plain value, and may be unplayable. docs/maps.md gives its file format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parlor/catan/island.hpp"
#include "parlor/core/seat.hpp"

namespace parlor::catan {

/// What a harbor takes: a resource at 2:1, or with none, any at 3:1.
struct Trade {
    std::optional<Resource> resource;

    bool operator==(const Trade&) const = default;
};

// Whatever is empty in these is drawn from the bag.

struct MapHex {
    Axial at;
    std::optional<Terrain> terrain;
    std::optional<int> number;  ///< A desert has none.

    bool operator==(const MapHex&) const = default;
};

struct MapHarbor {
    EdgePlace edge;
    std::optional<Trade> trade;

    bool operator==(const MapHarbor&) const = default;
};

/// The pieces for the places that a map leaves open. A list that is empty is filled with the usual mix.
struct Bag {
    std::vector<Terrain> terrains;
    std::vector<int> numbers;
    std::vector<Trade> trades;

    bool operator==(const Bag&) const = default;
};

struct Map {
    std::string title;
    std::string blurb;
    int fewest_seats = min_seats;
    int most_seats = max_seats;
    std::vector<MapHex> hexes;
    std::vector<MapHarbor> harbors;
    Bag bag;

    bool operator==(const Map&) const = default;
};

}  // namespace parlor::catan

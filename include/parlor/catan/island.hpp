// What never changes during a game: the island as it was laid, what is in the box, and the options.
#pragma once

#include <memory>
#include <optional>

#include "parlor/catan/cards.hpp"
#include "parlor/catan/grid.hpp"
#include "parlor/core/fixed_vector.hpp"

namespace parlor::catan {

inline constexpr int most_harbors = 24;
inline constexpr int robber_roll = 7;
inline constexpr int shortest_longest_road = 5;
inline constexpr int smallest_largest_army = 3;
inline constexpr int award_points = 2;
/// The friendly robber spares a player with no more points than this in sight.
inline constexpr int most_protected_points = 2;

enum class Terrain : std::uint8_t { hills, forest, pasture, fields, mountains, desert };

/// Of 36 rolls, how many make this number: the pips on its token. The desert's 0 has none.
constexpr int pips_of(int number) {
    return number == 0 ? 0 : number < 7 ? number - 1 : 13 - number;
}

struct Tile {
    Terrain terrain = Terrain::desert;
    std::uint8_t number = 0;

    constexpr bool yields() const { return terrain != Terrain::desert; }
    /// The tile must yield.
    constexpr Resource resource() const {
        switch (terrain) {
            case Terrain::hills: return Resource::brick;
            case Terrain::forest: return Resource::lumber;
            case Terrain::pasture: return Resource::wool;
            case Terrain::fields: return Resource::grain;
            default: return Resource::ore;
        }
    }
    bool operator==(const Tile&) const = default;
};

struct Harbor {
    Edge edge{};
    /// The harbor takes this at 2:1. One with no resource takes any at 3:1.
    std::optional<Resource> resource;

    bool operator==(const Harbor&) const = default;
};

using Tiles = IdMap<Hex, Tile, most_hexes>;
using Harbors = FixedVector<Harbor, most_harbors>;

class Island {
public:
    Island() = default;
    Island(std::shared_ptr<const Grid> shape, const Tiles& tiles, const Harbors& harbors);

    /// An island of the same shape.
    Island with(const Tiles& tiles, const Harbors& harbors) const { return {grid_, tiles, harbors}; }

    const Grid& grid() const { return *grid_; }
    const Tile& operator[](Hex hex) const { return tiles_[hex]; }
    const Tiles& tiles() const { return tiles_; }
    const Harbors& harbors() const { return harbors_; }
    HexSet deserts() const { return numbered_[0]; }
    /// The first desert, or on an island without one, the first of the poorest hexes.
    Hex robber_start() const { return robber_start_; }
    HexSet numbered(int number) const { return numbered_[number]; }
    /// The corners at a harbor for this resource, and those at a harbor for any.
    const CornerSet& harbor_corners(Resource resource) const { return special_[resource]; }
    const CornerSet& general_harbor_corners() const { return general_; }

    bool operator==(const Island& other) const;

private:
    std::shared_ptr<const Grid> grid_;
    Tiles tiles_;
    Harbors harbors_;
    Hex robber_start_{};
    std::array<HexSet, 13> numbered_{};
    IdMap<Resource, CornerSet, kind_count> special_;
    CornerSet general_;
};

struct Supplies {
    Cards bank;
    Developments deck;
    int roads = 0;  ///< The roads, settlements and cities are those of each player.
    int settlements = 0;
    int cities = 0;
};

struct Costs {
    Cards road;
    Cards settlement;
    Cards city;
    Cards development;
};

struct Options {
    int points_to_win = 10;
    int discard_limit = 7;  ///< 0 turns discarding off.
    bool robber_takes_from_all = false;
    bool balanced_dice = false;
    bool friendly_robber = false;
};

struct Rules {
    Island island;
    Supplies supplies;
    Costs costs;
    Options options;

    const Grid& grid() const { return island.grid(); }
};

}  // namespace parlor::catan

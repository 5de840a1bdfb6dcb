// What the shape of a map's land has room for. Whatever takes a Map here accepts any value.
#pragma once

#include <memory>

#include "catan/rules/maps/map.hpp"

namespace parlor::catan {

/// No map lies farther than this from [0, 0].
inline constexpr int farthest_axis = 1000;
/// Some corners and edges of a hex are named by its neighbours.
inline constexpr int farthest_name = farthest_axis + 1;
/// A map must let each number of seats that it claims reach this.
inline constexpr int usual_points = Options{}.points_to_win;

constexpr bool within_reach(Axial at) {
    return at.q >= -farthest_axis && at.q <= farthest_axis && at.r >= -farthest_axis && at.r <= farthest_axis;
}

/// The edges round the island or round one lake, in order.
using Shoreline = std::vector<Edge>;
std::vector<Shoreline> shorelines_of(const Grid& grid);

/// The places of its hexes, in its order.
std::vector<Axial> land_of(const Map& map);
/// Null if a hex is listed twice or is out of reach, or if the land is past a Grid's limits.
std::shared_ptr<const Grid> grid_of(const Map& map);

/// Whether each seat can place both of its first settlements, wherever those before it were put.
bool opening_fits(const Grid& grid, int seats);
/// The most points that a game of that many seats may be played to.
int most_points_for(const Grid& grid, int seats);

/// The most seats that the land has room for, or 0 if it has none for two.
int most_seats_for(const Map& map);

/// Places for harbors at even steps round the coast, and round each lake of two hexes or more. It takes no
/// notice of the harbors that the map has.
std::vector<EdgePlace> spread_harbors(const Map& map);

}  // namespace parlor::catan

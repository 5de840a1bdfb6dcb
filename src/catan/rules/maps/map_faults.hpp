// Why a map cannot be played. land.hpp has what helps to mend one.
#pragma once

#include "catan/rules/maps/map.hpp"
#include "parlor/core/message.hpp"

namespace parlor::catan {

class Blueprint;

struct MapFault {
    Message cause;  ///< A clause in lower case, which also names the hex or the edge, if there is one.
    std::optional<Axial> hex;
    std::optional<EdgePlace> edge;
};

/// Accepts any value. It finds nothing only if every seed lays an island on which each number of seats that
/// the map claims can play to 10 points.
std::optional<MapFault> find_map_fault(const Map& map);

/// Why that many seats cannot play to that many points on a map that has no fault. It is quick enough to ask
/// for every game.
std::optional<MapFault> find_game_fault(const Blueprint& blueprint, int seats, int points_to_win);

}  // namespace parlor::catan

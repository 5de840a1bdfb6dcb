// A map that has been checked, from which islands are laid.
#pragma once

#include "catan/rules/maps/map.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

class Blueprint {
public:
    Blueprint() = default;
    /// Throws an Error, with the place and the cause, if no island can be laid from the map.
    explicit Blueprint(Map map);

    const Map& map() const { return map_; }

    /// The bag dealt in its order, row by row: the beginners' island.
    const Island& in_order() const { return in_order_; }
    /// The bag's pieces in random places, with no 6 or 8 beside another.
    Island shuffled(Random random) const;

private:
    Map map_;
    Island in_order_;
    HexSet open_terrains_;
    HexSet open_numbers_;
};

}  // namespace parlor::catan

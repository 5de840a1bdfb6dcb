#include "parlor/catan/island.hpp"

#include <utility>

namespace parlor::catan {

Island::Island(std::shared_ptr<const Grid> shape, const Tiles& tiles, const Harbors& harbors)
    : grid_(std::move(shape)), tiles_(tiles), harbors_(harbors) {
    for (const Hex hex : grid().hexes()) {
        numbered_.at(tiles[hex].number).insert(hex);
        if (pips_of(tiles[hex].number) < pips_of(tiles[robber_start_].number)) robber_start_ = hex;
    }
    for (const Harbor& harbor : harbors) {
        CornerSet& corners = harbor.resource ? special_[*harbor.resource] : general_;
        for (const Corner end : grid()[harbor.edge].ends) corners.insert(end);
    }
}

bool Island::operator==(const Island& other) const {
    const bool same_shape = grid_ == other.grid_ || (grid_ && other.grid_ && grid() == other.grid());
    return same_shape && tiles_ == other.tiles_ && harbors_ == other.harbors_;
}

}  // namespace parlor::catan

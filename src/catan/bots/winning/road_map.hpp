// Where one player's roads could go, and how long they could grow.
#pragma once

#include <optional>
#include <vector>

#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {

struct RoadMap {
    RoadMap(const PublicState& state, Seat seat);

    /// The corners from which a new road may start.
    CornerSet network() const { return (ends_of(roads) - blocked) | buildings; }
    /// The corners that are at most so many new roads from one of `from`.
    CornerSet within(int new_roads, CornerSet from) const;
    void lay(Edge edge);

    EdgeSet roads;
    EdgeSet free;
    CornerSet buildings;
    CornerSet blocked;  ///< By the rivals' buildings.
};

/// At most `most` new roads, in an order in which they can be built, that make a path of `length` roads.
std::optional<std::vector<Edge>> roads_for_length(const RoadMap& map, int length, int most);

}  // namespace parlor::catan::bots

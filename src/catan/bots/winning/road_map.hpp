// Where one player's roads could go, and how long they could grow.
#pragma once

#include <optional>
#include <vector>

#include "catan/bots/winning/effort.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {

struct RoadMap {
    RoadMap(const Grid& shape, const PublicState& state, Seat seat);

    /// Returns the corners from which a new road may start.
    CornerSet network() const { return (grid->ends_of(roads) - blocked) | buildings; }
    /// Returns the corners that are at most `new_roads` from one of `from`.
    CornerSet within(int new_roads, CornerSet from) const;
    void lay(Edge edge);

    const Grid* grid;
    EdgeSet roads;
    EdgeSet free;
    CornerSet buildings;
    CornerSet blocked;  ///< The rivals' buildings block these corners.
};

/// Returns at most `most` new roads that make a path of `length`, in an order in which they can be built.
std::optional<std::vector<Edge>> roads_for_length(const RoadMap& map, int length, int most, Effort& effort);

}  // namespace parlor::catan::bots

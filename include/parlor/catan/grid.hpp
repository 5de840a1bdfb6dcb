// The shape of the island, which is the same in every game: 19 hexes, 54 corners and 72 edges.
#pragma once

#include <array>
#include <cstdint>

#include "parlor/core/ids.hpp"

namespace parlor::catan {

enum class Hex : std::uint8_t {};
enum class Corner : std::uint8_t {};
enum class Edge : std::uint8_t {};

inline constexpr int hex_count = 19;
inline constexpr int corner_count = 54;
inline constexpr int edge_count = 72;

using HexSet = IdSet<Hex, hex_count>;
using CornerSet = IdSet<Corner, corner_count>;
using EdgeSet = IdSet<Edge, edge_count>;

/// Hexes are pointy-topped: east is q + 1, south-east is r + 1, and the middle one is 0, 0.
struct Axial {
    int q = 0;
    int r = 0;

    bool operator==(const Axial&) const = default;
};

/// Corners and edges are named by a hex, on land or at sea, and by one of these parts of it.
enum class Point : std::uint8_t { north, south };
enum class Side : std::uint8_t { north_east, north_west, west };

struct HexInfo {
    Axial at;
    CornerSet corners;
    HexSet neighbours;
};

struct CornerInfo {
    Axial of;
    Point point = Point::north;
    HexSet hexes;
    EdgeSet edges;
    CornerSet neighbours;
};

struct EdgeInfo {
    Axial of;
    Side side = Side::west;
    std::array<Corner, 2> ends{};
    HexSet hexes;  ///< A corner on the coast may touch only one hex.

    constexpr Corner across_from(Corner end) const { return end == ends[0] ? ends[1] : ends[0]; }
};

struct Grid {
    IdMap<Hex, HexInfo, hex_count> hexes;  ///< Row by row, from the north-west.
    IdMap<Corner, CornerInfo, corner_count> corners;
    IdMap<Edge, EdgeInfo, edge_count> edges;

    constexpr const HexInfo& operator[](Hex hex) const { return hexes[hex]; }
    constexpr const CornerInfo& operator[](Corner corner) const { return corners[corner]; }
    constexpr const EdgeInfo& operator[](Edge edge) const { return edges[edge]; }
};

extern const Grid grid;

}  // namespace parlor::catan

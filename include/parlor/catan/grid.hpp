// The shape of an island: its hexes, corners and edges, and which of them touch.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "parlor/core/ids.hpp"

namespace parlor::catan {

// Each is a place of one Grid, and means nothing in another.
enum class Hex : std::uint8_t {};
enum class Corner : std::uint8_t {};
enum class Edge : std::uint8_t {};

inline constexpr int most_hexes = 64;
inline constexpr int most_corners = 192;
inline constexpr int most_edges = 255;

using HexSet = IdSet<Hex, most_hexes>;
using CornerSet = IdSet<Corner, most_corners>;
using EdgeSet = IdSet<Edge, most_edges>;

/// Hexes are pointy-topped: east is q + 1, and south-east is r + 1.
struct Axial {
    int q = 0;
    int r = 0;

    bool operator==(const Axial&) const = default;
};

// Corners and edges are named by a hex, on land or at sea, and by one of these parts of it.
enum class Point : std::uint8_t { north, south };
enum class Side : std::uint8_t { north_east, north_west, west };

struct CornerPlace {
    Axial of;
    Point point = Point::north;

    bool operator==(const CornerPlace&) const = default;
};

struct EdgePlace {
    Axial of;
    Side side = Side::west;

    bool operator==(const EdgePlace&) const = default;
};

/// They run clockwise from the top.
std::array<CornerPlace, 6> corners_round(Axial hex);
/// Each runs clockwise from the corner at the same place in `corners_round`.
std::array<EdgePlace, 6> edges_round(Axial hex);
/// Each lies across the edge at the same place in `edges_round`.
std::array<Axial, 6> hexes_round(Axial hex);

struct HexInfo {
    Axial at;
    CornerSet corners;
    HexSet neighbours;
};

struct CornerInfo {
    CornerPlace at;
    HexSet hexes;
    EdgeSet edges;
    CornerSet neighbours;
};

struct EdgeInfo {
    EdgePlace at;
    std::array<Corner, 2> ends{};
    HexSet hexes;  ///< An edge on the coast touches only one hex.

    constexpr Corner across_from(Corner end) const { return end == ends[0] ? ends[1] : ends[0]; }
};

/// The edges that meet at a corner, as a list for walking along them.
struct Junction {
    struct Way {
        Edge along{};
        Corner to{};
    };

    std::array<Way, 3> ways{};
    std::uint8_t count = 0;  ///< A corner of only one hex has two.
};

class Grid {
public:
    /// The hexes must differ. Throws an Error if they have more hexes, corners or edges than a set can hold.
    explicit Grid(std::vector<Axial> land);

    /// The hexes are numbered row by row, from the north-west.
    HexSet hexes() const { return all_hexes_; }
    CornerSet corners() const { return all_corners_; }
    EdgeSet edges() const { return all_edges_; }

    // These accept any value.
    bool has(Hex hex) const { return static_cast<int>(hex) < hex_count_; }
    bool has(Corner corner) const { return static_cast<int>(corner) < corner_count_; }
    bool has(Edge edge) const { return static_cast<int>(edge) < edge_count_; }

    const HexInfo& operator[](Hex hex) const { return hexes_[hex]; }
    const CornerInfo& operator[](Corner corner) const { return corners_[corner]; }
    const EdgeInfo& operator[](Edge edge) const { return edges_[edge]; }
    const Junction& junction(Corner corner) const { return junctions_[corner]; }

    std::optional<Hex> find(Axial place) const;
    std::optional<Corner> find(CornerPlace place) const;
    std::optional<Edge> find(EdgePlace place) const;

    CornerSet ends_of(EdgeSet edges) const { return ends_(edges); }
    EdgeSet edges_at(CornerSet corners) const { return edges_at_(corners); }
    CornerSet neighbours_of(CornerSet corners) const { return neighbours_(corners); }
    HexSet hexes_at(CornerSet corners) const { return hexes_at_(corners); }

    bool operator==(const Grid& other) const;

private:
    /// Maps each id to a set, and any set of ids to the union of theirs. It looks up eight ids at a time.
    template <class From, class To>
    class Unions {
    public:
        /// Gives the next id its set.
        void add(To set) {
            const unsigned bit = 1U << (count_++ % 8);
            if (bit == 1) rows_.emplace_back();
            for (unsigned lower = 0; lower < bit; ++lower)
                rows_.back()[bit | lower] = rows_.back()[lower] | set;
        }

        To operator()(const From& ids) const {
            To all;
            const auto* row = rows_.data();
            const auto* const end = row + rows_.size();
#pragma GCC unroll 4
            for (int at = 0; at < From::word_count; ++at) {
#pragma GCC unroll 8
                for (unsigned shift = 0; shift < 64; shift += 8) {
                    if (row == end) return all;
                    all |= (*row++)[ids.word(at) >> shift & 0xFFU];
                }
            }
            return all;
        }

    private:
        std::vector<std::array<To, 256>> rows_;
        unsigned count_ = 0;
    };

    void add_hex(Axial at);
    Corner corner_at(CornerPlace place);
    Edge edge_at(EdgePlace place);
    void join_places();

    int hex_count_ = 0;
    int corner_count_ = 0;
    int edge_count_ = 0;
    HexSet all_hexes_;
    CornerSet all_corners_;
    EdgeSet all_edges_;
    Unions<EdgeSet, CornerSet> ends_;
    Unions<CornerSet, EdgeSet> edges_at_;
    Unions<CornerSet, CornerSet> neighbours_;
    Unions<CornerSet, HexSet> hexes_at_;
    IdMap<Hex, HexInfo, most_hexes> hexes_;
    IdMap<Corner, CornerInfo, most_corners> corners_;
    IdMap<Edge, EdgeInfo, most_edges> edges_;
    IdMap<Corner, Junction, most_corners> junctions_;
};

}  // namespace parlor::catan

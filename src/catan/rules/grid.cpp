#include "parlor/catan/grid.hpp"

#include <algorithm>
#include <utility>

#include "parlor/core/error.hpp"

namespace parlor::catan {
namespace {

template <class Id, class Info, std::size_t Count, class Place>
std::optional<Id> find_among(const IdMap<Id, Info, Count>& places, int count, Place place) {
    const auto first = places.values.begin();
    const auto found = std::ranges::find(first, first + count, place, &Info::at);
    return found == first + count ? std::nullopt : std::optional(static_cast<Id>(found - first));
}

Error too_much_coast() {
    return {"bad_map",
            msg("an island has at most {corners} corners and {edges} edges, and this one has so much "
                "coast that it needs more",
                {{"corners", most_corners}, {"edges", most_edges}})};
}

}  // namespace

std::array<CornerPlace, 6> corners_round(Axial hex) {
    const auto [q, r] = hex;
    return {{{{q, r}, Point::north},
             {{q + 1, r - 1}, Point::south},
             {{q, r + 1}, Point::north},
             {{q, r}, Point::south},
             {{q - 1, r + 1}, Point::north},
             {{q, r - 1}, Point::south}}};
}

std::array<EdgePlace, 6> edges_round(Axial hex) {
    const auto [q, r] = hex;
    return {{{{q, r}, Side::north_east},
             {{q + 1, r}, Side::west},
             {{q, r + 1}, Side::north_west},
             {{q - 1, r + 1}, Side::north_east},
             {{q, r}, Side::west},
             {{q, r}, Side::north_west}}};
}

std::array<Axial, 6> hexes_round(Axial hex) {
    const auto [q, r] = hex;
    return {{{q + 1, r - 1}, {q + 1, r}, {q, r + 1}, {q - 1, r + 1}, {q - 1, r}, {q, r - 1}}};
}

Grid::Grid(std::vector<Axial> land) {
    if (land.size() > most_hexes) {
        throw Error("bad_map", msg("an island has at most {most} hexes, not {found}",
                                   {{"most", most_hexes}, {"found", std::ssize(land)}}));
    }
    std::ranges::sort(land, {}, [](Axial at) { return std::pair{at.r, at.q}; });
    for (const Axial at : land) add_hex(at);
    all_hexes_ = HexSet::first(hex_count_);
    all_corners_ = CornerSet::first(corner_count_);
    all_edges_ = EdgeSet::first(edge_count_);
    join_places();
}

std::optional<Hex> Grid::find(Axial place) const {
    return find_among(hexes_, hex_count_, place);
}

std::optional<Corner> Grid::find(CornerPlace place) const {
    return find_among(corners_, corner_count_, place);
}

std::optional<Edge> Grid::find(EdgePlace place) const {
    return find_among(edges_, edge_count_, place);
}

bool Grid::operator==(const Grid& other) const {
    return hex_count_ == other.hex_count_ &&
           std::ranges::equal(hexes_.values, other.hexes_.values, {}, &HexInfo::at, &HexInfo::at);
}

void Grid::add_hex(Axial at) {
    const auto hex = static_cast<Hex>(hex_count_++);
    hexes_[hex].at = at;
    const std::array<CornerPlace, 6> places = corners_round(at);
    for (std::size_t turn = 0; turn < places.size(); ++turn) {
        const Corner corner = corner_at(places[turn]);
        hexes_[hex].corners.insert(corner);
        corners_[corner].hexes.insert(hex);
        EdgeInfo& edge = edges_[edge_at(edges_round(at)[turn])];
        edge.ends = {corner, corner_at(places[(turn + 1) % places.size()])};
        edge.hexes.insert(hex);
    }
}

Corner Grid::corner_at(CornerPlace place) {
    if (const std::optional<Corner> known = find(place)) return *known;
    if (corner_count_ == most_corners) throw too_much_coast();
    const auto added = static_cast<Corner>(corner_count_++);
    corners_[added].at = place;
    return added;
}

Edge Grid::edge_at(EdgePlace place) {
    if (const std::optional<Edge> known = find(place)) return *known;
    if (edge_count_ == most_edges) throw too_much_coast();
    const auto added = static_cast<Edge>(edge_count_++);
    edges_[added].at = place;
    return added;
}

void Grid::join_places() {
    for (const Edge edge : all_edges_) {
        const EdgeInfo& info = edges_[edge];
        for (const Corner end : info.ends) {
            corners_[end].edges.insert(edge);
            corners_[end].neighbours.insert(info.across_from(end));
            junctions_[end].ways.at(junctions_[end].count++) = {edge, info.across_from(end)};
        }
        for (const Hex hex : info.hexes) hexes_[hex].neighbours |= info.hexes - HexSet{hex};
        ends_.add({info.ends[0], info.ends[1]});
    }
    for (const Corner corner : all_corners_) {
        edges_at_.add(corners_[corner].edges);
        neighbours_.add(corners_[corner].neighbours);
        hexes_at_.add(corners_[corner].hexes);
    }
}

}  // namespace parlor::catan

#include "catan/rules/places.hpp"

#include <algorithm>
#include <stdexcept>

namespace parlor::catan::testing {
namespace {

template <class Id, class Info, std::size_t Count, class Matches>
Id find_place(const IdMap<Id, Info, Count>& places, Matches matches) {
    const auto found = std::ranges::find_if(places.values, matches);
    if (found == places.values.end()) throw std::logic_error("that place is not on the island");
    return static_cast<Id>(found - places.values.begin());
}

}  // namespace

Hex hex_at(Axial at) {
    return find_place(grid.hexes, [&](const HexInfo& hex) { return hex.at == at; });
}

Corner corner_of(Axial hex, int number) {
    constexpr std::array<Axial, 6> steps{{{0, 0}, {1, -1}, {0, 1}, {0, 0}, {-1, 1}, {0, -1}}};
    const Axial namer{hex.q + steps[number % 6].q, hex.r + steps[number % 6].r};
    const Point point = number % 2 == 0 ? Point::north : Point::south;
    return find_place(grid.corners,
                      [&](const CornerInfo& corner) { return corner.of == namer && corner.point == point; });
}

EdgeSet rim(Axial hex, int from, int count) {
    EdgeSet edges;
    for (int at = from; at < from + count; ++at)
        edges |= grid[corner_of(hex, at)].edges & grid[corner_of(hex, at + 1)].edges;
    return edges;
}

Edge spoke_of(Axial hex, int number) {
    const EdgeSet away = grid[corner_of(hex, number)].edges - rim(hex, 0, 6);
    if (away.empty()) throw std::logic_error("that corner has only the sea beyond it");
    return away.front();
}

Corner beyond(Axial hex, int number) {
    return grid[spoke_of(hex, number)].across_from(corner_of(hex, number));
}

}  // namespace parlor::catan::testing

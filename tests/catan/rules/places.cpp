#include "catan/rules/places.hpp"

#include "catan/classic.hpp"

#include <stdexcept>

namespace parlor::catan::testing {

Hex hex_at(Axial at) {
    return classic_grid().find(at).value();
}

Corner corner_of(Axial hex, int number) {
    return classic_grid().find(corners_round(hex)[number % 6]).value();
}

EdgeSet rim(Axial hex, int from, int count) {
    EdgeSet edges;
    for (int at = from; at < from + count; ++at)
        edges |= classic_grid()[corner_of(hex, at)].edges & classic_grid()[corner_of(hex, at + 1)].edges;
    return edges;
}

Edge spoke_of(Axial hex, int number) {
    const EdgeSet away = classic_grid()[corner_of(hex, number)].edges - rim(hex, 0, 6);
    if (away.empty()) throw std::logic_error("that corner has only the sea beyond it");
    return away.front();
}

Corner beyond(Axial hex, int number) {
    return classic_grid()[spoke_of(hex, number)].across_from(corner_of(hex, number));
}

}  // namespace parlor::catan::testing

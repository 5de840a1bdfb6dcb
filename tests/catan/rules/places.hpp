// Places on the beginners' island, in a form that a test's reader can picture.
#pragma once

#include "parlor/catan/grid.hpp"

namespace parlor::catan::testing {

// No building on one of these hexes is next to a building on another.
inline constexpr Axial desert{0, 0};
inline constexpr Axial ore_6{0, -2};  ///< The brick harbor is at its corners 5 and 0.
inline constexpr Axial brick_8{2, -2};
inline constexpr Axial lumber_5{2, 0};  ///< The grain harbor is at its corners 1 and 2.
inline constexpr Axial wool_5{0, 2};
inline constexpr Axial ore_9{-2, 2};  ///< A 3:1 harbor is at its corners 3 and 4.

/// Between the desert and lumber_5.
inline constexpr Axial grain_8{1, 0};

Hex hex_at(Axial at);

/// The corners of a hex count clockwise from 0 at its top, and round again after 5.
Corner corner_of(Axial hex, int number);

/// `count` edges, clockwise round the hex from its corner `from`.
EdgeSet rim(Axial hex, int from, int count);
inline Edge side_of(Axial hex, int from) {
    return rim(hex, from, 1).front();
}

/// The edge that leads away from the hex at that corner, and the corner that it leads to.
Edge spoke_of(Axial hex, int number);
Corner beyond(Axial hex, int number);

}  // namespace parlor::catan::testing

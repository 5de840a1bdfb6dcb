// What the shuffles promise, worked out the slow way and apart from the code that keeps the promises.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <string>

#include "catan/rules/maps/map.hpp"

namespace parlor::catan::testing {

inline const MapHex& as_given(const Map& map, const Island& island, Hex hex) {
    return *std::ranges::find(map.hexes, island.grid()[hex].at, &MapHex::at);
}

inline bool number_is_open(const Map& map, const Island& island, Hex hex) {
    const MapHex& given = as_given(map, island, hex);
    return !given.number && given.terrain != Terrain::desert;
}

/// Whether a hex whose number the map leaves open has a neighbour that is `alike`.
template <class Alike>
bool open_number_touches(const Map& map, const Island& island, Alike alike) {
    for (const Hex hex : island.grid().hexes()) {
        for (const Hex next : island.grid()[hex].neighbours) {
            if (alike(island[hex].number, island[next].number) && number_is_open(map, island, hex))
                return true;
        }
    }
    return false;
}

inline bool reds_touch(const Map& map, const Island& island) {
    return open_number_touches(map, island,
                               [](int one, int other) { return pips_of(one) == 5 && pips_of(other) == 5; });
}

inline bool has_clump(const Map& map, const Island& island) {
    for (const Hex start : island.grid().hexes()) {
        if (as_given(map, island, start).terrain) continue;
        HexSet joined{start};
        for (int step = 0; step < 2; ++step) {
            for (const Hex hex : HexSet(joined)) {
                for (const Hex next : island.grid()[hex].neighbours) {
                    if (island[next].terrain == island[start].terrain) joined.insert(next);
                }
            }
        }
        if (joined.size() > 2) return true;
    }
    return false;
}

inline bool has_overloaded_corner(const Map& map, const Island& island) {
    for (const Corner corner : island.grid().corners()) {
        int pips = 0;
        for (const Hex hex : island.grid()[corner].hexes) pips += pips_of(island[hex].number);
        for (const Hex hex : island.grid()[corner].hexes) {
            if (pips > 11 && number_is_open(map, island, hex)) return true;
        }
    }
    return false;
}

inline bool has_unfair_share(const Map& map, const Island& island) {
    Cards hexes;
    Cards pips;
    for (const Hex hex : island.grid().hexes()) {
        const MapHex& given = as_given(map, island, hex);
        if (!island[hex].yields() || (given.terrain && given.number)) continue;
        hexes += Cards::of(island[hex].resource());
        pips += Cards::of(island[hex].resource(), pips_of(island[hex].number));
    }
    return std::ranges::any_of(resources, [&](Resource kind) {
        return std::abs(pips[kind] - 1.0 * pips.size() * hexes[kind] / std::max(1, hexes.size())) > 1.5001;
    });
}

/// The names of the balanced shuffle's rules that the island breaks.
inline std::set<std::string> imbalances(const Map& map, const Island& island) {
    std::set<std::string> found;
    if (reds_touch(map, island)) found.insert("reds");
    if (open_number_touches(map, island, std::equal_to<>())) found.insert("equal numbers");
    if (has_clump(map, island)) found.insert("clump");
    if (has_overloaded_corner(map, island)) found.insert("corner");
    if (has_unfair_share(map, island)) found.insert("share");
    return found;
}

}  // namespace parlor::catan::testing

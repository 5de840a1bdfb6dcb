// Seeded maps of every sort that can be played: round and straggling, with lakes, painted and open, and with
// or without deserts and harbors.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "catan/rules/maps/land.hpp"
#include "catan/rules/maps/map_faults.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::testing {

template <class List>
auto any_of_these(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

/// One piece of land, which may be past a Grid's limits.
inline std::vector<MapHex> random_land(int size, Random& random) {
    const Axial start{random.between(-4, 4), random.between(-4, 4)};
    std::vector<Axial> taken{start};
    for (int lakes = random.below(4); lakes > 0; --lakes)
        taken.push_back(
            {start.q + random.between(-2, 2), start.r + any_of_these(std::array{-2, -1, 1, 2}, random)});
    const int straggle = any_of_these(std::array{0, 0, 50, 85}, random);
    std::vector<MapHex> land{{start}};
    while (std::ssize(land) < size) {
        const Axial from = (random.below(100) < straggle ? land.back() : any_of_these(land, random)).at;
        const Axial next = any_of_these(hexes_round(from), random);
        if (std::ranges::find(taken, next) != taken.end()) continue;
        taken.push_back(next);
        land.push_back({next});
    }
    return land;
}

inline void paint_at_random(Map& map, Random& random) {
    constexpr std::array percents{0, 0, 30, 100};
    const int terrains = any_of_these(percents, random);
    const int numbers = any_of_these(percents, random);
    const bool deserts = random.below(2) == 0;
    for (MapHex& hex : map.hexes) {
        if (random.below(100) < terrains)
            hex.terrain =
                deserts && random.below(8) == 0 ? Terrain::desert : static_cast<Terrain>(random.below(5));
        if (random.below(100) < numbers && hex.terrain != Terrain::desert)
            hex.number = any_of_these(std::array{2, 3, 4, 5, 6, 8, 9, 10, 11, 12}, random);
    }
    const int harbors = any_of_these(std::array{0, 50, 100, 100}, random);
    const int trades = any_of_these(percents, random);
    for (const EdgePlace edge : spread_harbors(map)) {
        if (random.below(100) >= harbors) continue;
        MapHarbor& harbor = map.harbors.emplace_back(MapHarbor{edge});
        if (random.below(100) < trades)
            harbor.trade = random.below(2) == 0 ? Trade{} : Trade{any_of_these(resources, random)};
    }
}

/// A map with no fault, for two to at least that many seats.
inline Map random_map(std::uint64_t seed, int seats = min_seats) {
    Random random(seed);
    for (;;) {
        Map map{.title = "Random map " + std::to_string(seed)};
        map.hexes = random_land(random.between(6, random.below(2) == 0 ? 24 : most_hexes), random);
        map.most_seats = most_seats_for(map);
        if (map.most_seats < seats) continue;
        paint_at_random(map, random);
        if (!find_map_fault(map)) return map;
    }
}

}  // namespace parlor::catan::testing

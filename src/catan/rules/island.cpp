#include "catan/rules/island.hpp"

#include <algorithm>
#include <utility>

#include "parlor/core/error.hpp"

namespace parlor::catan {
namespace {

/// About one shuffle in seven will do, with the usual numbers.
constexpr int most_shuffles = 10'000;

/// A Fisher-Yates shuffle of the first `count` items, which `item` gives by index.
template <class Item>
void shuffle(int count, Random& random, Item item) {
    for (int at = count - 1; at > 0; --at) std::swap(item(at), item(random.below(at + 1)));
}

bool best_numbers_touch(const Tiles& tiles) {
    HexSet best;
    for (const Hex hex : HexSet::all()) {
        if (pips_of(tiles[hex].number) < pips_of(6)) continue;
        if (grid[hex].neighbours.meets(best)) return true;
        best.insert(hex);
    }
    return false;
}

}  // namespace

Island::Island(const Tiles& tiles, const Harbors& harbors) : tiles_(tiles), harbors_(harbors) {
    for (const Hex hex : HexSet::all()) numbered_.at(tiles[hex].number).insert(hex);
    for (const Harbor& harbor : harbors) {
        CornerSet& corners = harbor.resource ? special_[*harbor.resource] : general_;
        for (const Corner end : grid[harbor.edge].ends) corners.insert(end);
    }
}

Island shuffled(const Island& island, Random random) {
    Harbors harbors = island.harbors();
    shuffle(harbor_count, random, [&](int at) -> auto& { return harbors[at].resource; });

    Tiles tiles = island.tiles();
    shuffle(hex_count, random, [&](int at) -> auto& { return tiles.values[at]; });
    const auto desert =
        std::ranges::find(tiles.values, Terrain::desert, &Tile::terrain) - tiles.values.begin();
    for (int tries = 0; tries < most_shuffles; ++tries) {
        shuffle(hex_count - 1, random,
                [&](int at) -> auto& { return tiles.values[at < desert ? at : at + 1].number; });
        if (!best_numbers_touch(tiles)) return {tiles, harbors};
    }
    throw Error("bad_island", msg("there are too many 6s and 8s to keep them apart"));
}

}  // namespace parlor::catan

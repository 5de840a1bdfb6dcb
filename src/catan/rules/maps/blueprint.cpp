#include "catan/rules/maps/blueprint.hpp"

#include <algorithm>
#include <utility>

#include "parlor/core/error.hpp"

namespace parlor::catan {
namespace {

/// About one shuffle in seven will do on the classic island.
constexpr int most_shuffles = 10'000;

/// A Fisher-Yates shuffle of the first `count` items, which `item` gives by index.
template <class Item>
void shuffle(int count, Random& random, Item item) {
    for (int at = count - 1; at > 0; --at) std::swap(item(at), item(random.below(at + 1)));
}

template <class Id, int Count>
FixedVector<Id, Count> listed_ids(IdSet<Id, Count> ids) {
    FixedVector<Id, Count> list;
    for (const Id id : ids) list.push_back(id);
    return list;
}

bool best_numbers_touch(const Grid& grid, const Tiles& tiles) {
    HexSet best;
    for (const Hex hex : grid.hexes()) {
        if (pips_of(tiles[hex].number) < pips_of(6)) continue;
        if (grid[hex].neighbours.meets(best)) return true;
        best.insert(hex);
    }
    return false;
}

}  // namespace

Blueprint::Blueprint(Map map) : map_(std::move(map)) {
    std::vector<Axial> land(map_.hexes.size());
    std::ranges::transform(map_.hexes, land.begin(), &MapHex::at);
    const auto grid = std::make_shared<const Grid>(land);
    Tiles tiles;
    std::size_t terrains = 0;
    std::size_t numbers = 0;
    for (const Hex hex : grid->hexes()) {
        const MapHex& given = *std::ranges::find(map_.hexes, (*grid)[hex].at, &MapHex::at);
        if (!given.terrain) open_terrains_.insert(hex);
        if (!given.number) open_numbers_.insert(hex);
        tiles[hex].terrain = given.terrain ? *given.terrain : map_.bag.terrains.at(terrains++);
        if (tiles[hex].yields())
            tiles[hex].number = given.number ? *given.number : map_.bag.numbers.at(numbers++);
    }
    Harbors harbors;
    std::size_t trades = 0;
    for (const MapHarbor& harbor : map_.harbors) {
        const Trade trade = harbor.trade ? *harbor.trade : map_.bag.trades.at(trades++);
        harbors.push_back({grid->find(harbor.edge).value(), trade.resource});
    }
    in_order_ = {grid, tiles, harbors};
}

// A seed must keep its classic island, so the order in which this draws from `random` cannot change.
Island Blueprint::shuffled(Random random) const {
    Harbors harbors = in_order_.harbors();
    FixedVector<std::size_t, most_harbors> open;
    for (std::size_t at = 0; at < harbors.size(); ++at) {
        if (!map_.harbors[at].trade) open.push_back(at);
    }
    shuffle(static_cast<int>(open.size()), random,
            [&](int at) -> auto& { return harbors[open[at]].resource; });

    Tiles tiles = in_order_.tiles();
    const auto loose = listed_ids(open_terrains_ & open_numbers_);
    shuffle(static_cast<int>(loose.size()), random, [&](int at) -> auto& { return tiles[loose[at]]; });
    auto numbered = listed_ids(open_numbers_);
    numbered.erase_if([&](Hex hex) { return !tiles[hex].yields(); });
    for (int tries = 0; tries < most_shuffles; ++tries) {
        shuffle(static_cast<int>(numbered.size()), random,
                [&](int at) -> auto& { return tiles[numbered[at]].number; });
        if (!best_numbers_touch(in_order_.grid(), tiles)) return in_order_.with(tiles, harbors);
    }
    throw Error("bad_island", msg("there are too many 6s and 8s to keep them apart"));
}

}  // namespace parlor::catan

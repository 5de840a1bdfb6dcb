#include "catan/rules/maps/usual_mix.hpp"

#include <algorithm>
#include <array>

#include "catan/rules/maps/survey.hpp"

namespace parlor::catan {
namespace {

constexpr int hexes_for_each_desert = 17;

template <class Kind>
struct Portion {
    Kind kind;
    int in_box = 1;
    int so_far = 0;
};

template <class Kind>
using Portions = std::vector<Portion<Kind>>;

template <class Kind>
void count_painted(Portions<Kind>& portions, std::optional<Kind> painted) {
    for (Portion<Kind>& portion : portions) portion.so_far += portion.kind == painted ? 1 : 0;
}

/// The kind that is furthest short of its portion, by the Sainte-Laguë method. A tie goes to the first.
template <class Kind>
Kind take_next(Portions<Kind>& portions) {
    const auto next = std::ranges::min_element(portions, [](const auto& one, const auto& other) {
        return (2 * one.so_far + 1) * other.in_box < (2 * other.so_far + 1) * one.in_box;
    });
    ++next->so_far;
    return next->kind;
}

}  // namespace

std::vector<Terrain> usual_terrains(const Map& map) {
    using enum Terrain;
    Portions<Terrain> portions{{fields, 4}, {forest, 4}, {pasture, 4}, {hills, 3}, {mountains, 3}};
    int open = 0;
    int blank = 0;
    int deserts = (static_cast<int>(map.hexes.size()) + hexes_for_each_desert / 2) / hexes_for_each_desert;
    for (const MapHex& hex : map.hexes) {
        count_painted(portions, hex.terrain);
        if (hex.terrain == desert) --deserts;
        if (!hex.terrain) ++open;
        if (!hex.terrain && !hex.number) ++blank;
    }
    const auto missing = static_cast<int>(std::ranges::count(portions, 0, &Portion<Terrain>::so_far));
    std::vector<Terrain> terrains(std::max(0, std::min({deserts, blank, open - missing})), desert);
    while (std::ssize(terrains) < open) terrains.push_back(take_next(portions));
    return terrains;
}

std::vector<int> usual_numbers(const Map& map, int count, int most_reds) {
    // Good and poor numbers alternate, so that part of a round is about as rich as a whole one.
    Portions<int> portions{{5, 2}, {10, 2}, {3, 2}, {8, 2}, {4, 2}, {9, 2}, {11, 2}, {6, 2}, {2, 1}, {12, 1}};
    for (const MapHex& hex : map.hexes) count_painted(portions, hex.number);
    std::vector<int> numbers;
    while (std::ssize(numbers) < count) {
        if (std::ranges::count_if(numbers, is_red) == most_reds)
            std::erase_if(portions, [](const Portion<int>& portion) { return is_red(portion.kind); });
        numbers.push_back(take_next(portions));
    }
    return numbers;
}

std::vector<Trade> usual_trades(const Map& map) {
    using enum Resource;
    Portions<Resource> portions{{wool}, {ore}, {brick}, {grain}, {lumber}};
    int special_lead = 0;
    for (const MapHarbor& harbor : map.harbors) {
        if (!harbor.trade) continue;
        count_painted(portions, harbor.trade->resource);
        special_lead += harbor.trade->resource ? 1 : -1;
    }
    std::vector<Trade> trades;
    for (const MapHarbor& harbor : map.harbors) {
        if (harbor.trade) continue;
        trades.push_back(special_lead > 0 ? Trade{} : Trade{take_next(portions)});
        special_lead += trades.back().resource ? 1 : -1;
    }
    return trades;
}

}  // namespace parlor::catan

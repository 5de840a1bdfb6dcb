#include "catan/rules/maps/shuffle.hpp"

#include <utility>

namespace parlor::catan {
namespace {

/// With this few 6s and 8s, the numbers are shuffled until those lie apart. One try in seven succeeds on the
/// classic island, so that none of its 2^64 seeds should need more tries than this.
constexpr int few_reds = 4;
constexpr int most_tries = 400;
constexpr int hops_for_each_red = 40;

using HexList = FixedVector<Hex, most_hexes>;

HexList in_a_list(HexSet hexes) {
    HexList list;
    for (const Hex hex : hexes) list.push_back(hex);
    return list;
}

/// A Fisher-Yates shuffle of the items that `item` gives for the places.
template <class Places, class Item>
void shuffle_among(const Places& places, Random& random, Item item) {
    for (int at = static_cast<int>(places.size()) - 1; at > 0; --at)
        std::swap(item(places[at]), item(places[random.below(at + 1)]));
}

void shuffle_numbers(const HexList& hexes, Tiles& tiles, Random& random) {
    shuffle_among(hexes, random, [&](Hex hex) -> auto& { return tiles[hex].number; });
}

bool reds_lie_apart(const Survey& survey, const HexList& numbered, const Tiles& tiles) {
    HexSet free = survey.red_sites;
    for (const Hex hex : numbered) {
        if (!is_red(tiles[hex].number)) continue;
        if (!free.contains(hex)) return false;
        free = free - (*survey.grid)[hex].neighbours;
    }
    return true;
}

bool shuffle_until_reds_lie_apart(const Survey& survey, Tiles& tiles, Random& random) {
    const HexList numbered = in_a_list(yielding(tiles, survey.open_numbers));
    for (int tries = 0; tries < most_tries; ++tries) {
        shuffle_numbers(numbered, tiles, random);
        if (reds_lie_apart(survey, numbered, tiles)) return true;
    }
    return false;
}

/// Starts from sites that are known to do, and lets each hop about among those that still do. So it cannot
/// fail, and every arrangement that hops can reach becomes equally likely.
HexSet random_red_sites(const Survey& survey, Random& random) {
    HexList reds = in_a_list(survey.reds_apart);
    HexSet taken;
    for (int at = 0; at < survey.bag_reds; ++at) {
        std::swap(reds[at], reds[random.between(at, static_cast<int>(reds.size()) - 1)]);
        taken.insert(reds[at]);
    }

    const HexList sites = in_a_list(survey.red_sites);
    for (int hop = 0; hop < hops_for_each_red * survey.bag_reds; ++hop) {
        Hex& from = reds[hop % survey.bag_reds];
        const Hex to = sites[random.below(static_cast<int>(sites.size()))];
        const HexSet after = (taken - HexSet{from}) | HexSet{to};
        if (taken.contains(to) || (*survey.grid)[to].neighbours.meets(after) ||
            (survey.blank() - after).size() < survey.bag_deserts)
            continue;
        taken = after;
        from = to;
    }
    return taken;
}

void place_reds_first(const Survey& survey, Tiles& tiles, Random& random) {
    const HexSet sites = random_red_sites(survey, random);
    for (const Hex desert : sites - yielding(tiles, sites)) {
        const HexList others = in_a_list(yielding(tiles, survey.blank() - sites));
        std::swap(tiles[desert], tiles[others[random.below(static_cast<int>(others.size()))]]);
    }
    const HexSet rest = yielding(tiles, survey.open_numbers - sites);
    HexList strays = in_a_list(rest);
    strays.erase_if([&](Hex hex) { return !is_red(tiles[hex].number); });
    for (const Hex site : sites) {
        if (is_red(tiles[site].number)) continue;
        std::swap(tiles[site].number, tiles[strays.back()].number);
        strays.pop_back();
    }
    shuffle_numbers(in_a_list(sites), tiles, random);
    shuffle_numbers(in_a_list(rest), tiles, random);
}

}  // namespace

Harbors shuffled_harbors(const Map& map, Harbors harbors, Random& random) {
    FixedVector<std::size_t, most_harbors> open;
    for (std::size_t at = 0; at < harbors.size(); ++at) {
        if (!map.harbors[at].trade) open.push_back(at);
    }
    shuffle_among(open, random, [&](std::size_t at) -> auto& { return harbors[at].resource; });
    return harbors;
}

Tiles shuffled_tiles(const Survey& survey, Tiles tiles, Random& random) {
    shuffle_among(in_a_list(survey.blank()), random, [&](Hex hex) -> auto& { return tiles[hex]; });
    if (survey.bag_reds > few_reds || !shuffle_until_reds_lie_apart(survey, tiles, random))
        place_reds_first(survey, tiles, random);
    if (survey.open_terrains != survey.blank()) {
        shuffle_among(in_a_list(yielding(tiles, survey.open_terrains)), random,
                      [&](Hex hex) -> auto& { return tiles[hex].terrain; });
    }
    return tiles;
}

}  // namespace parlor::catan

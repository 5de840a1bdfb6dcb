// The usual mix, the two shuffles, and the maps that ship.

#include <map>
#include <set>

#include "catan/random_map.hpp"
#include "catan/rules/maps/blueprint.hpp"
#include "catan/rules/maps/drawn_map.hpp"
#include "catan/rules/maps/island_flaws.hpp"
#include "catan/rules/names.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

using Counts = std::map<std::string, int>;

/// How many the island has of each terrain, number and harbor.
Counts pieces_of(const Island& island) {
    Counts counts;
    for (const Hex hex : island.grid().hexes()) {
        ++counts[std::string(name_in(terrain_names, island[hex].terrain))];
        if (island[hex].number != 0) ++counts[std::to_string(island[hex].number)];
    }
    for (const Harbor& harbor : island.harbors()) ++counts[std::string(trade_name(harbor.resource))];
    return counts;
}

/// Each hex as `drawn_map` letters it, with its number, and then the initial of each harbor's trade.
std::string spelt(const Island& island) {
    std::string text;
    for (const Hex hex : island.grid().hexes())
        text += "HFPGMD"[static_cast<int>(island[hex].terrain)] + std::to_string(island[hex].number) + ' ';
    text.back() = '/';
    for (const Harbor& harbor : island.harbors()) text += trade_name(harbor.resource).front();
    return text;
}

bool keeps_what_is_painted(const Map& map, const Island& island) {
    for (const MapHex& given : map.hexes) {
        const Tile tile = island[*island.grid().find(given.at)];
        if (tile.terrain != given.terrain.value_or(tile.terrain) ||
            tile.number != given.number.value_or(tile.number) || tile.yields() != (tile.number != 0))
            return false;
    }
    return std::ranges::equal(map.harbors, island.harbors(),
                              [&](const MapHarbor& given, const Harbor& harbor) {
                                  return given.edge == island.grid()[harbor.edge].at &&
                                         (!given.trade || given.trade->resource == harbor.resource);
                              });
}

}  // namespace

TEST_CASE("a seed lays the classic island that it laid in the release") {
    const auto [seed, island] = GENERATE(table<std::uint64_t, std::string>({
        {0, "M10 F6 P11 M5 G9 P4 G3 H9 P8 G4 F3 P8 H11 F12 F6 M2 D0 H5 G10/aalwbgoaa"},
        {1, "F8 G5 H4 H4 H2 F10 M11 G9 P9 F12 M6 P5 G3 D0 P11 P10 M8 G3 F6/gaoabawla"},
        {2, "P11 F8 F11 G3 F5 G9 P10 H4 P6 D0 H3 P8 G12 M2 H5 M4 G9 F6 M10/wlaagbaoa"},
        {3, "F9 G5 H12 G10 P6 M10 H5 P8 F2 D0 G3 P8 G11 H4 P4 F11 M9 M6 F3/aboaaalwg"},
        {7, "F8 H12 M9 F5 H11 M8 F9 G2 P6 P11 G3 G5 H4 F4 D0 P10 G6 P3 M10/aawagbola"},
        {42, "H5 P10 P6 G6 G2 M3 F9 D0 P4 F11 M4 H10 F8 F9 H12 G11 G5 M8 P3/awalbaago"},
        {2024, "G10 H12 P8 G8 M5 G9 F4 F2 P9 M3 F4 M6 P11 G5 D0 P3 H11 F6 H10/baoawalag"},
        {99999, "G8 H4 P6 G10 H9 F5 M2 P5 G10 P9 M3 P3 G6 F4 H12 D0 F11 M11 F8/gabalaoaw"},
        {4294967296, "G3 H8 P5 M10 D0 P12 H6 G9 F4 F8 F2 H11 M5 G9 P10 P3 G6 M11 F4/agbaalwao"},
        {UINT64_MAX, "D0 P9 P6 H4 M12 G9 G5 F8 M2 H3 M11 H6 G4 G5 P10 F11 P3 F10 F8/wagalboaa"},
    }));
    CHECK(spelt(Blueprint(shipped_map("classic")).shuffled(Random(seed, Stream::setup, 0))) == island);
}

TEST_CASE("the large island has the hexes and the pieces of the game for five and six") {
    const Island island = Blueprint(shipped_map("large")).in_order();
    const Grid& grid = island.grid();
    for (const Hex hex : grid.hexes()) {
        const auto [q, r] = grid[hex].at;
        CHECK((std::abs(r) <= 3 && std::min(q, q + r) >= -3 && std::max(q, q + r) <= 2));
    }
    CHECK(std::array{grid.hexes().size(), grid.corners().size(), grid.edges().size()} ==
          std::array{30, 80, 109});
    CHECK(pieces_of(island) ==
          Counts{{"forest", 6}, {"pasture", 6}, {"fields", 6}, {"hills", 5}, {"mountains", 5}, {"desert", 2},
                 {"2", 2},      {"3", 3},       {"4", 3},      {"5", 3},     {"6", 3},         {"8", 3},
                 {"9", 3},      {"10", 3},      {"11", 3},     {"12", 2},    {"any", 5},       {"wool", 2},
                 {"brick", 1},  {"lumber", 1},  {"grain", 1},  {"ore", 1}});
}

TEST_CASE("the usual mix for the classic and the large island is what is in their boxes") {
    const Map boxed = shipped_map(GENERATE("classic", "large"));
    Map open = boxed;
    open.bag = {};
    CHECK(pieces_of(Blueprint(open).in_order()) == pieces_of(Blueprint(boxed).in_order()));

    // Painting some of the same pieces takes them out of the bag.
    const Island island = Blueprint(boxed).in_order();
    for (std::size_t at = 0; at < 12; ++at) {
        const Tile tile = island[*island.grid().find(open.hexes[at].at)];
        if (at % 2 == 0) open.hexes[at].terrain = tile.terrain;
        if (at % 3 == 0 && tile.yields()) open.hexes[at].number = tile.number;
        if (at < 4) open.harbors[at].trade = Trade{island.harbors()[at].resource};
    }
    CHECK(pieces_of(Blueprint(open).in_order()) == pieces_of(island));
}

TEST_CASE("the usual mix has every resource, and about the box's wealth, at any size") {
    for (int size = 5; size <= most_hexes; size += size < 20 ? 1 : 11) {
        CAPTURE(size);
        Map map = block_map(8, 8);
        map.hexes.resize(size);
        const Bag bag = Blueprint(map).map().bag;
        CHECK(std::set(bag.terrains.begin(), bag.terrains.end()).size() == (size < 9 ? 5 : 6));
        double pips = 0;
        for (const int number : bag.numbers) pips += pips_of(number);
        CHECK(pips / bag.numbers.size() == Approx(58.0 / 18).margin(0.4));
    }
    CHECK(pieces_of(Blueprint(block_map(8, 8)).in_order())["desert"] == 4);
    // The last open hex is needed for ore, so there is no desert.
    CHECK(pieces_of(Blueprint(drawn_map({"HFPGo", "HFPGG"})).in_order())["mountains"] == 1);
}

TEST_CASE("every shuffle of any map has its pieces, keeps what is painted, and keeps its 6s and 8s apart") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Map map = random_map(seed);
        const Blueprint blueprint(map);
        for (std::uint64_t shuffle = 0; shuffle < 6; ++shuffle) {
            CAPTURE(seed, shuffle);
            const Random random(shuffle);
            const Island island = shuffle == 0   ? blueprint.in_order()
                                  : shuffle == 1 ? blueprint.balanced(random)
                                                 : blueprint.shuffled(random);
            CHECK(pieces_of(island) == pieces_of(blueprint.in_order()));
            CHECK(keeps_what_is_painted(map, island));
            CHECK_FALSE(reds_touch(map, island));
        }
    }
}

TEST_CASE("a hex with only a number gets every terrain but the desert, even when the bag is dealt in order") {
    Map map = shipped_map("classic");
    map.hexes[9].number = map.bag.numbers.back();
    map.bag.numbers.pop_back();
    const Blueprint blueprint(map);
    const Hex centre = *blueprint.in_order().grid().find(Axial{0, 0});
    std::set<Terrain> seen{blueprint.in_order()[centre].terrain};
    for (std::uint64_t seed = 0; seed < 100; ++seed)
        seen.insert(blueprint.shuffled(Random(seed))[centre].terrain);
    CHECK(seen.size() == 5);
    CHECK_FALSE(seen.contains(Terrain::desert));
}

TEST_CASE("6s and 8s are kept apart where there is only one way to do it, and painted ones may touch") {
    Map crowded = shipped_map("classic");
    crowded.bag.numbers = {6, 6, 6, 6, 8, 8, 8, 5, 5, 5, 5, 5, 5, 9, 9, 9, 9, 9};
    Map painted = block_map(4, 3);
    for (const int at : {4, 5, 6, 7}) painted.hexes[at].number = 6;
    for (const Map& map : {crowded, painted}) {
        const Blueprint blueprint(map);
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            CHECK_FALSE(reds_touch(map, blueprint.shuffled(Random(seed))));
        CHECK_FALSE(reds_touch(map, blueprint.balanced(Random(1))));
    }
}

TEST_CASE(
    "on the largest maps, a 6 or an 8 and a desert may fall anywhere, and no hex has one much too often") {
    constexpr int islands = 1000;
    const Blueprint blueprint(block_map(8, 8));
    IdMap<Hex, int, most_hexes> reds;
    IdMap<Hex, int, most_hexes> deserts;
    for (std::uint64_t seed = 0; seed < islands; ++seed) {
        const Island island = blueprint.shuffled(Random(seed, Stream::setup, 0));
        for (const Hex hex : island.numbered(6) | island.numbered(8)) ++reds[hex];
        for (const Hex hex : island.deserts()) ++deserts[hex];
    }
    // A hex on the coast has fewer neighbours to keep clear of, so it rightly has more than one inland.
    CHECK(std::ranges::min(reds.values) > 0.1 * islands);
    CHECK(std::ranges::max(reds.values) < 0.55 * islands);
    CHECK(std::ranges::min(deserts.values) > 0.02 * islands);
    CHECK(std::ranges::max(deserts.values) < 0.11 * islands);
}

TEST_CASE("the plain shuffle breaks each rule that only the balanced one promises") {
    const Map map = shipped_map("classic");
    const Blueprint blueprint(map);
    std::set<std::string> broken;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        broken.merge(imbalances(map, blueprint.shuffled(Random(seed))));
    CHECK(broken == std::set<std::string>{"clump", "corner", "equal numbers", "share"});
}

TEST_CASE("each map that ships suits any game, and its beginners' and balanced islands keep every promise") {
    const std::vector<std::filesystem::path> files = contents_of(resource_path("data/catan/maps"));
    CHECK(files.size() >= 8);
    for (const std::filesystem::path& file : files) {
        CAPTURE(file);
        const Map map = map_in_file(file);
        CHECK_FALSE(map.blurb.empty());
        const Blueprint blueprint(map);
        CHECK_FALSE(find_game_fault(blueprint, map.most_seats, 15));
        CHECK(imbalances(map, blueprint.in_order()).empty());
        std::set<std::string> islands;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Island island = blueprint.balanced(Random(seed));
            CHECK(imbalances(map, island).empty());
            islands.insert(spelt(island));
        }
        CHECK(islands.size() == 10);
        CHECK(islands.contains(spelt(blueprint.balanced(Random(3)))));
    }
}

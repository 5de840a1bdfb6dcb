// The grid, the data files, and fixed and random islands.

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "catan/classic.hpp"
#include "catan/rules/edition.hpp"
#include "catan/rules/names.hpp"
#include "catan/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

/// Whether any two neighbouring hexes are `alike`.
template <class Alike>
bool any_neighbours(const Island& island, Alike alike) {
    for (const Hex hex : classic_grid().hexes()) {
        for (const Hex next : classic_grid()[hex].neighbours) {
            if (alike(island[hex], island[next])) return true;
        }
    }
    return false;
}

bool both_6_or_8(Tile one, Tile other) {
    return pips_of(one.number) == 5 && pips_of(other.number) == 5;
}

void check_pieces(const Island& island) {
    using enum Terrain;
    std::multiset<int> numbers;
    std::map<Terrain, int> terrains;
    for (const Hex hex : island.grid().hexes()) {
        const Tile& tile = island[hex];
        ++terrains[tile.terrain];
        if (tile.yields()) numbers.insert(tile.number);
    }
    CHECK(numbers == std::multiset{2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12});
    CHECK(terrains ==
          std::map<Terrain, int>{
              {hills, 3}, {forest, 4}, {pasture, 4}, {fields, 4}, {mountains, 3}, {Terrain::desert, 1}});
    CHECK(island[island.robber_start()] == Tile{});

    std::set<std::string> edges;
    for (const Harbor& harbor : island.harbors()) edges.insert(name_of(classic_grid(), harbor.edge));
    CHECK(edges == std::set<std::string>{"3,0,W", "1,2,NW", "-1,3,NW", "-3,3,NE", "-2,1,W", "-1,-1,W",
                                         "0,-2,NW", "1,-2,NE", "2,-1,NE"});
    CHECK(island.general_harbor_corners().size() == 8);
    for (const Resource kind : resources) CHECK(island.harbor_corners(kind).size() == 2);
}

}  // namespace

TEST_CASE("every corner and edge has one name, which leads back to it") {
    const Json nothing;
    const Field field(nothing, "place");
    for (const Corner corner : classic_grid().corners())
        CHECK(corner_named(classic_grid(), name_of(classic_grid(), corner), field) == corner);
    for (const Edge edge : classic_grid().edges())
        CHECK(edge_named(classic_grid(), name_of(classic_grid(), edge), field) == edge);
    for (const Hex hex : classic_grid().hexes())
        CHECK(read_hex(classic_grid(), Field(hex_json(classic_grid(), hex))) == hex);

    std::string names;
    for (int at = 0; at < 6; ++at)
        names += name_of(classic_grid(), corner_of(grain_8, at)) + " " +
                 name_of(classic_grid(), side_of(grain_8, at)) + " ";
    CHECK(names == "1,0,N 1,0,NE 2,-1,S 2,0,W 1,1,N 1,1,NW 1,0,S 0,1,NE 0,1,N 1,0,W 1,-1,S 1,0,NW ");
    for (const char* name : {"0,-3,N", "3,0,N", "0,0,E", "0,0,NE", "0,0,n", ""})
        CHECK_THROWS_WITH(corner_named(classic_grid(), name, field),
                          mentions("is not a corner of the island"));
    for (const char* name : {"0,-3,W", "3,0,NE", "0,0,E", "0,0,N"})
        CHECK_THROWS_WITH(edge_named(classic_grid(), name, field), mentions("is not an edge of the island"));
}

TEST_CASE("hexes, corners and edges meet as they do on a board") {
    for (const Hex hex : classic_grid().hexes()) {
        const Axial at = classic_grid()[hex].at;
        CHECK(classic_grid().ends_of(rim(at, 0, 6)) == classic_grid()[hex].corners);
        CHECK(classic_grid()[hex].corners.size() == 6);
        for (const Hex other : classic_grid().hexes()) {
            const int q = classic_grid()[other].at.q - at.q;
            const int r = classic_grid()[other].at.r - at.r;
            CHECK(classic_grid()[hex].neighbours.contains(other) ==
                  (std::abs(q) + std::abs(r) + std::abs(q + r) == 2));
        }
    }
    std::map<int, int> corners_by_hexes;
    for (const Corner corner : classic_grid().corners()) {
        const CornerInfo& info = classic_grid()[corner];
        ++corners_by_hexes[info.hexes.size()];
        CHECK(info.edges.size() == (info.hexes.size() == 1 ? 2 : 3));
        CHECK(info.neighbours == classic_grid().ends_of(info.edges) - CornerSet{corner});
        for (const Hex hex : info.hexes) CHECK(classic_grid()[hex].corners.contains(corner));
    }
    CHECK(corners_by_hexes == std::map<int, int>{{1, 18}, {2, 12}, {3, 24}});
    for (const Edge at : classic_grid().edges()) {
        const EdgeInfo& edge = classic_grid()[at];
        CHECK(edge.hexes == (classic_grid()[edge.ends[0]].hexes & classic_grid()[edge.ends[1]].hexes));
    }
}

TEST_CASE("a new game has the standard supplies, and the robber in the desert") {
    const Rules rules =
        standard_edition().rules(standard_edition().blueprint.shuffled(Random(GENERATE(1, 2))), {});
    const State state = new_game(rules, 4);
    CHECK(state.bank == 19 * one_of_each);
    CHECK(state.deck == 14 * knight + 5 * point_card + 2 * (road_building + year_of_plenty + monopoly_card));
    CHECK(rules.island[state.robber].terrain == Terrain::desert);
}

TEST_CASE("the beginners' island is balanced") {
    const Island& island = beginners();
    check_pieces(island);
    CHECK(island.robber_start() == hex_at(desert));
    CHECK_FALSE(any_neighbours(island, both_6_or_8));
    CHECK_FALSE(any_neighbours(island, [](Tile one, Tile other) {
        return one.terrain == other.terrain || one.number == other.number;
    }));

    Cards pips;
    for (const Tile& tile : island.tiles().values) {
        if (tile.yields()) pips += Cards::of(tile.resource(), pips_of(tile.number));
    }
    CHECK(pips == 11 * (brick + ore) + 12 * (lumber + wool + grain));

    std::map<int, int, std::greater<>> corners_by_pips;
    for (const Corner corner : classic_grid().corners()) ++corners_by_pips[yield_of(island, corner).size()];
    CHECK(corners_by_pips.begin()->first == 11);
    CHECK(corners_by_pips[11] + corners_by_pips[10] == 8);
    for (const Resource kind : resources) {
        for (const Corner corner : island.harbor_corners(kind)) CHECK(yield_of(island, corner)[kind] == 0);
    }
}

TEST_CASE("a random island has the same pieces, keeps 6s and 8s apart, and depends only on its seed") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Island island = standard_edition().blueprint.shuffled(Random(seed));
        check_pieces(island);
        CHECK_FALSE(any_neighbours(island, both_6_or_8));
        CHECK(island == standard_edition().blueprint.shuffled(Random(seed)));
        CHECK(island != standard_edition().blueprint.shuffled(Random(seed + 1)));
    }
}

TEST_CASE("random islands favour no place for a terrain or a harbor, and no terrain for a number") {
    constexpr int islands = 10'000;
    IdMap<Hex, IdMap<Terrain, double, 6>, most_hexes> terrain_shares;
    IdMap<Terrain, double, 6> pips;
    std::array<double, 9> general_shares{};
    for (std::uint64_t seed = 0; seed < islands; ++seed) {
        const Island island = standard_edition().blueprint.shuffled(Random(seed, Stream::setup, 0));
        for (const Hex hex : classic_grid().hexes()) {
            terrain_shares[hex][island[hex].terrain] += 1.0 / islands;
            pips[island[hex].terrain] += 1.0 * pips_of(island[hex].number) / islands;
        }
        for (int at = 0; at < 9; ++at)
            general_shares[at] += island.harbors()[at].resource ? 0 : 1.0 / islands;
    }
    // Each margin is about four standard errors.
    const std::span tiles = std::span(beginners().tiles().values).first(19);
    for (const Tile& tile : tiles) {
        const double hexes = std::ranges::count(tiles, tile.terrain, &Tile::terrain);
        for (const Hex hex : classic_grid().hexes())
            CHECK(terrain_shares[hex][tile.terrain] == Approx(hexes / 19).margin(0.017));
        if (tile.yields()) CHECK(pips[tile.terrain] == Approx(hexes * 58 / 18).margin(0.1));
    }
    for (const double share : general_shares) CHECK(share == Approx(4.0 / 9).margin(0.02));
}

TEST_CASE("a fault in the data names its field and its cause") {
    const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
        {"/supplies/bank/ore", -1, "supplies.bank.ore: expected a whole number"},
        {"/supplies/deck/wizard", 1, "supplies.deck: unknown field \"wizard\""},
        {"/supplies/pieces/roads", 1, "supplies.pieces.roads: expected a whole number from 2"},
        {"/supplies/pieces/ships", 15, "supplies.pieces: unknown field \"ships\""},
        {"/supplies/costs/road", Json::object(), "supplies.costs.road: a cost is one to five cards"},
        {"/supplies/costs/ship", {{"wool", 1}}, "supplies.costs: unknown field \"ship\""},
        {"/theme/cards/knight/name", "", "theme.cards.knight.name: expected 1 to 80 bytes"},
        {"/theme/awards", Json::object(), "theme.awards: \"longest_road\" is missing"},
    }));
    Json data = edition_json(standard_edition().blueprint.map());
    data[Json::json_pointer(pointer)] = value;
    CHECK_THROWS_WITH(read_edition(Field(data)), mentions(message));
}

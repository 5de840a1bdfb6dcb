// Maps that cannot be played, and what a map's land has room for.

#include <climits>
#include <functional>

#include "catan/random_map.hpp"
#include "catan/rules/maps/blueprint.hpp"
#include "catan/rules/maps/drawn_map.hpp"
#include "parlor/core/error.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

using Change = std::function<void(Map&)>;

MapFault fault_of(const Map& map) {
    const std::optional<MapFault> fault = find_map_fault(map);
    REQUIRE(fault);
    CHECK_THROWS_WITH(Blueprint(map), fault->cause.english());
    return *fault;
}

Map classic_after(const Change& change) {
    Map map = shipped_map("classic");
    change(map);
    return map;
}

/// The fewest settlements that leave no corner free, found by trying every legal set of them.
int fewest_that_fill(const Grid& grid, CornerSet undecided, CornerSet settled = {}) {
    if (undecided.empty())
        return (settled | grid.neighbours_of(settled)) == grid.corners() ? settled.size() : INT_MAX;
    const CornerSet next{undecided.front()};
    return std::min(fewest_that_fill(grid, undecided - next, settled),
                    fewest_that_fill(grid, undecided - next - grid.neighbours_of(next), settled | next));
}

void damage(Map& map, Random& random) {
    const int wild = any_of_these(std::array{INT_MIN, -1, 0, 1, 2, 6, 7, 8, 13, 256, 1001, INT_MAX}, random);
    MapHex& hex = map.hexes[random.below(static_cast<int>(map.hexes.size()))];
    switch (random.below(11)) {
        case 0: hex.at.q = wild; break;
        case 1: hex.number = wild; break;
        case 2: hex.terrain = static_cast<Terrain>(random.below(8)); break;
        case 3: hex = {hex.at}; break;
        case 4: map.most_seats = wild; break;
        case 5: map.harbors.push_back({{hex.at, static_cast<Side>(random.below(4))}}); break;
        case 6: map.harbors.push_back({{{wild, wild}}}); break;
        case 7: map.bag.numbers.assign(map.bag.numbers.size(), wild); break;
        case 8:
            map.bag.terrains.assign(map.bag.terrains.size(), static_cast<Terrain>(random.below(8)));
            break;
        case 9: map.bag.trades.assign(map.bag.trades.size(), {static_cast<Resource>(random.below(7))}); break;
        default: map.bag = {};
    }
}

}  // namespace

TEST_CASE("a fault at a hex gives its place and its cause") {
    const auto [change, at, cause] = GENERATE(table<Change, Axial, std::string>({
        {[](Map& map) { map.hexes[1].at = {0, -2}; }, {0, -2}, "the hex at [0,-2] is listed twice"},
        {[](Map& map) { map.hexes[9] = {{0, 0}, Terrain::desert, 5}; },
         {0, 0},
         "the desert at [0,0] cannot have a number"},
        {[](Map& map) { map.hexes[9].number = 7; }, {0, 0}, "the number at [0,0] must be from 2 to 12"},
        {[](Map& map) { map.hexes[0].at = {0, -4}; }, {0, -4}, "the hex at [0,-4] is cut off"},
        {[](Map& map) { map.hexes[3].at = {1001, 0}; }, {1001, 0}, "the hex at [1001,0] is too far"},
    }));
    const MapFault fault = fault_of(classic_after(change));
    CHECK_THAT(fault.cause.english(), mentions(cause));
    CHECK(fault.hex == at);
    CHECK_FALSE(fault.edge);
}

TEST_CASE("a misplaced harbor gives its place and its cause") {
    const auto [edge, cause] = GENERATE(table<EdgePlace, std::string>({
        {{{0, 0}, Side::west}, "the harbor at 0,0,W is inland"},
        {{{4, 0}, Side::west}, "the harbor at 4,0,W is out at sea"},
        {{{3, 0}, Side::north_west}, "the harbor at 3,0,NW is out at sea"},
        {{{3, 0}, Side::west}, "the harbor at 3,0,W is listed twice"},
        {{{2, 0}, Side::north_east}, "the harbor at 2,0,NE shares a corner with the one at 3,0,W"},
    }));
    Map map = shipped_map("classic");
    map.harbors[2].edge = edge;
    const MapFault fault = fault_of(map);
    CHECK_THAT(fault.cause.english(), mentions(cause));
    CHECK(fault.edge == edge);
}

TEST_CASE("a bag that does not fit its map, or that leaves nothing to play for, is refused") {
    const auto [change, cause] = GENERATE(table<Change, std::string>({
        {[](Map& map) { map.bag.terrains.pop_back(); }, "one terrain for each hex without one: 19, not 18"},
        {[](Map& map) { map.hexes[0].terrain = Terrain::hills; }, "for each hex without one: 18, not 19"},
        {[](Map& map) { map.bag.numbers.push_back(5); }, "except the deserts: 18, not 19"},
        {[](Map& map) { map.bag.terrains[0] = Terrain::desert; }, "except the deserts: 17, not 18"},
        {[](Map& map) { map.harbors.pop_back(); }, "one trade for each harbor without one: 8, not 9"},
        {[](Map& map) { map.bag.numbers[3] = 7; }, "each number in the bag must be from 2 to 12"},
        {[](Map& map) { std::ranges::fill(map.bag.numbers, 6); }, "to keep apart: 18, where it can manage 7"},
        {[](Map& map) { std::ranges::for_each(map.hexes, [](MapHex& hex) { hex.number = 5; }); },
         "more deserts than there are hexes with no terrain and no number"},
        {[](Map& map) { std::ranges::replace(map.bag.terrains, Terrain::mountains, Terrain::forest); },
         "the map has no mountains, so nobody can harvest ore"},
        {[](Map& map) { map = drawn_map({"FPGM", "FPGM"}); }, "no hills, so nobody can harvest brick"},
        {[](Map& map) { map = drawn_map({"HFPGM", "DDDDDD"}); }, "more than half of the land is desert"},
        {[](Map& map) { map.fewest_seats = 5; }, "with the smaller number first"},
        {[](Map& map) { map = {}; }, "the map has no land"},
    }));
    CHECK_THAT(fault_of(classic_after(change)).cause.english(), mentions(cause));
}

TEST_CASE("a map may be as large as the limits, and no larger") {
    Map map = block_map(8, 8);
    CHECK_FALSE(find_map_fault(map));
    map.harbors.resize(most_harbors + 1);
    CHECK_THAT(fault_of(map).cause.english(), mentions("at most 24 harbors, not 25"));
    CHECK_THAT(fault_of(block_map(13, 5)).cause.english(), mentions("at most 64 hexes, not 65"));
    CHECK_THAT(fault_of(block_map(500, 500)).cause.english(), mentions("at most 64 hexes, not 250,000"));
    CHECK_FALSE(find_map_fault(block_map(47, 1)));
    CHECK_THAT(fault_of(block_map(48, 1)).cause.english(), mentions("at most 192 corners and 255 edges"));
}

TEST_CASE("the opening must fit however badly the settlements are placed") {
    // Twelve settlements can stand on these 24 corners, but six can also block them all.
    const Map flower = drawn_map({" oo", "ooo", "oo"}, 4);
    CHECK_THAT(fault_of(flower).cause.english(), mentions("24 corners are too few for 4 players"));

    Random random(1);
    for (int tries = 0; tries < 12; ++tries) {
        const auto grid = grid_of({.hexes = random_land(1 + tries % 6, random)});
        const int fewest = fewest_that_fill(*grid, grid->corners());
        for (int seats = min_seats; seats <= max_seats; ++seats)
            CHECK(opening_fits(*grid, seats) == (fewest >= 2 * seats));
    }
}

TEST_CASE("a map has room for the most seats that it is said to, and for no more") {
    CHECK(most_seats_for({}) == 0);
    CHECK(most_seats_for(block_map(2, 1)) == 0);
    CHECK(most_seats_for(block_map(13, 5)) == 0);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Map map = random_map(seed);
        REQUIRE(map.most_seats == most_seats_for(map));
        if (++map.most_seats <= max_seats) CHECK_THAT(fault_of(map).cause.english(), mentions("players"));
    }
}

TEST_CASE("a game needs a number of seats that its map is for, and room for its points") {
    const Blueprint small(block_map(3, 2));
    CHECK_FALSE(find_game_fault(small, 2, 10));
    CHECK_THAT(find_game_fault(small, 2, 15).value().cause.english(),
               mentions("with 2 players the land has room for a game to 12 points, not 15"));
    CHECK(find_game_fault(small, 3, 10).value().cause.english() == "the map is for 2 players, not 3");
    CHECK(find_game_fault(Blueprint(shipped_map("classic")), 5, 10).value().cause.english() ==
          "the map is for 2 to 4 players, not 5");
    CHECK_THAT(fault_of(drawn_map({" oo", "ooo", "oo"}, 3)).cause.english(),
               mentions("with 3 players the land has room for a game to 9 points, not 10"));
}

TEST_CASE("any value at all either has a fault or lays islands") {
    int sound = 0;
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        const Map whole = Blueprint(random_map(seed)).map();
        Random random(seed);
        for (int tries = 0; tries < 10; ++tries) {
            CAPTURE(seed, tries);
            Map map = whole;
            for (int blows = random.between(1, 2); blows > 0; --blows) damage(map, random);
            CHECK(most_seats_for(map) <= max_seats);
            CHECK(spread_harbors(map).size() <= most_harbors);
            if (find_map_fault(map) || map.bag.numbers.empty()) continue;
            ++sound;
            const Island island = Blueprint(map).shuffled(random);
            for (const Hex hex : island.grid().hexes())
                CHECK((island[hex].yields() ? pips_of(island[hex].number) > 0 : island[hex].number == 0));
        }
    }
    CHECK(sound > 10);
    CHECK(sound < 125);
}

TEST_CASE("harbors are spread as thickly as in the box, and always where they may stand") {
    CHECK(spread_harbors(shipped_map("classic")).size() == 9);
    CHECK(spread_harbors(shipped_map("large")).size() == 11);
    CHECK(spread_harbors({}).empty());
    // The sea has 46 edges of coast, and the lake 22.
    CHECK(spread_harbors(shipped_map("mirror-lake")).size() == 20);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Map map = random_map(seed);
        map.harbors.clear();
        for (const EdgePlace edge : spread_harbors(map)) map.harbors.push_back({edge});
        CHECK(map.harbors.size() >= 5);
        CHECK_FALSE(find_map_fault(map));
    }
}

// Map files, and the hexes and harbors of positions and of saved games.

#include <nlohmann/json.hpp>

#include "catan/classic.hpp"
#include "catan/random_map.hpp"
#include "catan/rules/maps/drawn_map.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

constexpr const char* fixture = PARLOR_FIXTURES "/maps/v1/everything.json";

Json changed(Json json, const std::string& pointer, const Json& value) {
    json[Json::json_pointer(pointer)] = value;
    return json;
}

Map fixture_with(const std::string& pointer, const Json& value) {
    return read_map(Field(changed(parse_json(read_file(fixture)), pointer, value)));
}

}  // namespace

TEST_CASE("a map of the first version is read whole, and dealt row by row") {
    const Map map = map_in_file(fixture);
    CHECK(map.title == "Île aux Pies");
    CHECK(map.blurb == "Ten hexes, with a mine in the north.");
    CHECK(std::pair(map.fewest_seats, map.most_seats) == std::pair(2, 3));
    CHECK(island_json(Blueprint(map).in_order()) == R"({
        "hexes": [
            {"at": [0, -1], "terrain": "mountains", "number": 8}, {"at": [1, -1], "terrain": "hills", "number": 5},
            {"at": [2, -1], "terrain": "fields", "number": 12}, {"at": [-1, 0], "terrain": "pasture", "number": 4},
            {"at": [0, 0], "terrain": "desert", "number": null}, {"at": [1, 0], "terrain": "forest", "number": 9},
            {"at": [2, 0], "terrain": "fields", "number": 3}, {"at": [-1, 1], "terrain": "forest", "number": 10},
            {"at": [0, 1], "terrain": "pasture", "number": 6}, {"at": [1, 1], "terrain": "hills", "number": 11}],
        "harbors": [{"edge": "0,-1,NW", "trade": "ore"}, {"edge": "3,0,W", "trade": "wool"},
                    {"edge": "-2,2,NE", "trade": "any"}]})"_json);
}

TEST_CASE("a map means the same however it is typed") {
    const auto [pointer, value] = GENERATE(table<std::string, Json>({
        {"/format", " Parlor-Map"},
        {"/version", "1"},
        {"/title", " Île aux Pies "},
        {"/seats/1", "3"},
        {"/hexes/0/at", "0, -1"},
        {"/hexes/0/at/1", "−1"},
        {"/hexes/0/terrain", " Mountains "},
        {"/hexes/0/number", " 8"},
        {"/hexes/0/number", 8.0},
        {"/hexes/1/terrain", nullptr},
        {"/hexes/4/number", nullptr},
        {"/harbors/1/edge", "3, 0, w"},
        {"/harbors/0/edge", " 0 ,-1 , Nw "},
        {"/harbors/2/edge", "-2,2,NE"},
        {"/harbors/0/trade", "ORE"},
        {"/bag/numbers/4", "10"},
    }));
    CAPTURE(pointer);
    CHECK(fixture_with(pointer, value) == map_in_file(fixture));
    CHECK(read_map(Field(parse_json("\xEF\xBB\xBF/* mine */\r\n" + read_file(fixture)))) ==
          map_in_file(fixture));
}

TEST_CASE("a map needs only its hexes, and is then for as many as have room") {
    Json json = map_json(block_map(4, 2));
    for (const char* key : {"title", "seats", "harbors"}) json.erase(key);
    const Map map = read_map(Field(json));
    CHECK(std::pair(map.fewest_seats, map.most_seats) == std::pair(2, 3));
    CHECK_FALSE(find_map_fault(map));
    CHECK(fixture_with("/seats", 3).fewest_seats == 3);
}

TEST_CASE("a mistake in a map's file names its field and its cause") {
    const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
        {"/format", "parlor-game", "it is not a Parlor map"},
        {"/format", nullptr, "it is not a Parlor map"},
        {"/version", 2, "version: this map was made for a newer version of Parlor"},
        {"/ships", 3, "unknown field \"ships\""},
        {"/title", std::string(81, 'a'), "title: expected 1 to 80 bytes"},
        {"/seats/1", 7, "seats[1]: expected a whole number from 2 to 6"},
        {"/hexes", Json(65, {{"at", {0, 0}}}), "hexes: expected 0 to 64 entries, not 65"},
        {"/hexes/1/at", "east", "hexes[1].at: \"east\" is not the place of a hex"},
        {"/hexes/1/at/0", 1001, "hexes[1].at[0]: expected a whole number from -1000 to 1000"},
        {"/hexes/1/terrain", "Wheat", "which are hills, forest, pasture, fields, mountains and desert"},
        {"/hexes/1/number", "7", "hexes[1].number: no hex has a 7"},
        {"/hexes/1/number", 13, "hexes[1].number: expected a whole number from 2 to 12"},
        {"/hexes/1/token", 5, "hexes[1]: unknown field \"token\""},
        {"/harbors/1/edge", "2,0,N", "harbors[1].edge: \"2,0,N\" is not an edge, which is a hex and one of"},
        {"/harbors/1/edge", "", "harbors[1].edge: \"\" is not an edge"},
        {"/harbors/1/edge", "1,2,0,E", "harbors[1].edge: \"1,2,0,E\" is not an edge"},
        {"/harbors/1/trade", "gold", "harbors[1].trade: \"gold\" is not one of"},
        {"/bag/numbers/0", 7, "bag.numbers[0]: no hex has a 7"},
    }));
    CHECK_THROWS_WITH(fixture_with(pointer, value), mentions(message));
}

TEST_CASE("a map is written with a row of hexes to a line, and is read back the same") {
    Map map = drawn_map({" oM", "oo"});
    map.title = "\"Ours\" {0}";
    std::ranges::reverse(map.hexes);
    map.harbors = {{{{1, 0}, Side::west}, Trade{}}};
    map.bag.numbers = {2, 3, 4, 5};
    CHECK(map_text(map) == R"({
  "format": "parlor-map",
  "version": 1,
  "title": "\"Ours\" {0}",
  "seats": [2, 2],
  "hexes": [
    {"at": [1, 0]}, {"at": [2, 0], "terrain": "mountains"},
    {"at": [0, 1]}, {"at": [1, 1]}
  ],
  "harbors": [
    {"edge": "1,0,W", "trade": "any"}
  ],
  "bag": {
    "numbers": [
      2, 3, 4, 5
    ]
  }
}
)");
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Blueprint written(random_map(seed));
        const Blueprint read(read_map(Field(parse_json(map_text(written.map())))));
        CHECK(read.in_order() == written.in_order());
        CHECK(read.shuffled(Random(seed)) == written.shuffled(Random(seed)));
    }
}

TEST_CASE("a fault in the hexes or harbors of a position names its field and its cause") {
    const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
        {"/hexes", Json::array(), "hexes: expected 19 entries, not 0"},
        {"/hexes/1/at", {0, -2}, "hexes[1].at: this hex is listed twice"},
        {"/hexes/1/at", {2, 2}, "hexes[1].at: [2,2] is not a hex"},
        {"/hexes/1/terrain", "swamp", "hexes[1].terrain: \"swamp\" is not one of"},
        {"/hexes/1/number", 7, "hexes[1].number: no hex has a 7"},
        {"/hexes/1/number", 13, "hexes[1].number: expected a whole number from 2 to 12"},
        {"/hexes/9/number", 2, "hexes[9].number: the desert has no number"},
        {"/hexes/9", {{"at", {0, 0}}, {"terrain", "hills"}, {"number", 2}}, "too many hexes of one terrain"},
        {"/harbors/2/edge", "0,0,W", "harbors[2].edge: a harbor must be on the coast"},
        {"/harbors/2/edge", "3,0,W", "harbors[2].edge: this edge has a harbor already"},
        {"/harbors/2/trade", "gold", "harbors[2].trade: \"gold\" is not one of"},
    }));
    CHECK_THROWS_WITH(rearranged(beginners(), Field(changed(island_json(beginners()), pointer, value))),
                      mentions(message));
}

TEST_CASE("a fault in a saved game's map, or in an older one's tiles, names the field and the cause") {
    const std::string key = GENERATE("map", "tiles");
    const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
        {"", 3, ": expected an object"},
        {"/hexes", Json::array(), ": the map has no land"},
        {"/hexes/1/at", {0, -2}, ": the hex at [0,-2] is listed twice"},
        {"/hexes/1/at", {5, 5}, ": the hex at [5,5] is cut off"},
        {"/hexes/1/terrain", "swamp", ".hexes[1].terrain: \"swamp\" is not one of"},
        {"/hexes/9", {{"at", {0, 0}}, {"terrain", "desert"}, {"number", 2}}, ": the desert at [0,0] cannot"},
        {"/harbors/2/edge", "0,0,W", ": the harbor at 0,0,W is inland"},
        {"/harbors/2/edge", "9,9,W", ": the harbor at 9,9,W is out at sea"},
    }));
    Json data = edition_json(standard_edition().blueprint.map());
    if (key == "tiles") {
        data.erase("map");
        data[key] = island_json(beginners());
    }
    CHECK(read_edition(Field(data)).blueprint.in_order() == beginners());
    CHECK_THROWS_WITH(read_edition(Field(changed(data, "/" + key + pointer, value))),
                      mentions(key + message));
}

// Choosing maps by id, the player's own, and the map that a saved game holds.

#include "catan/session/maps.hpp"

#include "catan/rules/maps/drawn_map.hpp"
#include "catan/rules/maps/land.hpp"
#include "catan/session/kind.hpp"
#include "parlor/catan/game.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/data_folder.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

Map titled(const std::string& title, int columns = 4) {
    Map map = block_map(columns, 3);
    map.title = title;
    return map;
}

std::filesystem::path put_map(const std::string& name, std::string_view text) {
    return DataFolder::put(own_maps_folder() / name, text);
}

std::unique_ptr<Session> game_on(const std::string& id, std::string_view seats = "easy,easy") {
    return parlor::new_game(game_kind(), seats, 1, {"map=" + id});
}

const Island& island_of(const Session& session) {
    return SessionOf<Game, Edition>::of(session).match().rules().island;
}

int hexes_on(const std::string& id) {
    return island_of(*game_on(id)).grid().hexes().size();
}

MapChoice choice_of(const std::string& id) {
    const std::vector<MapChoice> choices = list_maps();
    const auto found = std::ranges::find(choices, id, &MapChoice::id);
    REQUIRE(found != choices.end());
    return *found;
}

}  // namespace

TEST_CASE("the usual maps are listed first, and every built-in one can be played") {
    const DataFolder folder;
    const std::vector<MapChoice> choices = list_maps();
    CHECK(std::vector{choices.at(0).id, choices.at(1).id, choices.at(2).id} ==
          std::vector<std::string>{"auto", "classic", "large"});
    for (const MapChoice& choice : choices) {
        CHECK(choice.problem.empty());
        CHECK_FALSE(choice.own);
    }
}

TEST_CASE("a map is found however its id is spelt") {
    const DataFolder folder;
    put_map("Île Verte.JSON", map_text(titled("Green")));
    for (const char* id : {"own/Île Verte", "Île Verte", "île-verte", " OWN/ÎLE_VERTE ", "Île Verte.JSON"})
        CHECK(hexes_on(id) == 12);
    for (const char* id : {"mirror-lake", "Mirror Lake", "MIRROR_LAKE", "mirror-lake.json"})
        CHECK(load_map(id).title == "Mirror Lake");
    CHECK(hexes_on(" Auto") == 19);
    for (const char* id : {"atlantis", "../maps/classic", "own/classic"})
        CHECK_THROWS_WITH(game_on(id),
                          mentions("; the maps are auto, classic,") && mentions("own/Île Verte"));

    put_map("île_verte.json", map_text(titled("Other")));
    CHECK_THROWS_WITH(load_map("ÎLE VERTE"), mentions("could be own/Île Verte or own/île_verte"));
}

TEST_CASE("a player's file never takes the place of a built-in map") {
    const DataFolder folder;
    for (const char* name : {"classic.json", "Large.json", "auto.json"})
        put_map(name, map_text(titled("Mine")));
    CHECK(hexes_on("classic") == 19);
    CHECK(hexes_on("Large") == 30);
    CHECK(hexes_on("auto") == 19);
    CHECK(hexes_on("own/classic") == 12);
    CHECK(choice_of("own/auto").own);

    CHECK(save_own_map(titled("Classic", 5), "classic") == "own/classic-2");
    CHECK_THROWS_WITH(delete_own_map("classic"), mentions("you have no map \"classic\" of your own"));
    CHECK(load_map("own/classic") == titled("Mine"));
}

TEST_CASE("a new map's file is named safely after its title, and never replaces another") {
    const DataFolder folder;
    const std::vector<std::pair<std::string, std::string>> ids{{"Ann's Isle", "own/anns-isle"},
                                                               {"anns isle!", "own/anns-isle-2"},
                                                               {"AnnsIsle", "own/annsisle-3"},
                                                               {"../../.bashrc", "own/bashrc"},
                                                               {"{0} %s", "own/0-s"},
                                                               {"Остров", "own/остров"},
                                                               {"...", "own/map"}};
    for (const auto& [title, id] : ids) CHECK(save_own_map(titled(title), "") == id);
    for (const auto& [title, id] : ids) {
        CHECK(load_map(id) == titled(title));
        CHECK(choice_of(id).title.english() == title);
    }
    CHECK(contents_of(own_maps_folder()).size() == ids.size());
}

TEST_CASE("a map can be replaced and deleted, and one that could not be read again is not written") {
    const DataFolder folder;
    const std::string id = save_own_map(titled("First"), "");
    CHECK(hexes_on(id) == 12);
    CHECK(save_own_map(titled("Second", 5), id) == id);
    CHECK(hexes_on(id) == 15);
    CHECK_THROWS_WITH(save_own_map(titled("Vast", 30), id), mentions("expected 0 to 64 entries"));
    CHECK(load_map(id).title == "Second");
    delete_own_map(id);
    CHECK(contents_of(own_maps_folder()).empty());
    CHECK_THROWS_WITH(game_on(id), mentions("there is no map \"own/first\""));
}

TEST_CASE("a map that cannot be played or read is listed with its problem") {
    const DataFolder folder;
    Map inland = titled("Inland");
    inland.harbors = {{{{1, 1}, Side::west}}};
    const std::string id = save_own_map(inland, "");
    CHECK(load_map(id) == inland);
    CHECK(choice_of(id).problem.english() == "the harbor at 1,1,W is inland, not on the coast");
    CHECK_THROWS_WITH(game_on(id), mentions("inland.json: the harbor at 1,1,W is inland"));

    put_map("torn.json", "{\"format\": ");
    put_map("huge.json", std::string(300'000, ' '));
    put_map("No title.json", map_text(titled("")));
    CHECK_THAT(choice_of("own/torn").problem.english(), mentions("torn.json: not valid JSON"));
    CHECK_THAT(choice_of("own/huge").problem.english(), mentions("256 KiB at most"));
    CHECK(choice_of("own/No title").title.english() == "No title");
}

TEST_CASE("a map's file is read once, and again when it has been edited") {
    const DataFolder folder;
    put_map("draft.json", map_text(titled("Draft")));
    const std::shared_ptr<const Edition> first = edition_with_map("draft", 2, 10);
    CHECK(edition_with_map("draft", 2, 10) == first);
    put_map("draft.json", map_text(titled("Draft", 5)));
    CHECK(hexes_on("draft") == 15);
}

TEST_CASE("a game is refused if its map does not suit its seats or its points") {
    const DataFolder folder;
    CHECK_THROWS_WITH(game_on("skerry", "easy,easy,easy"), "Skerry: the map is for 2 players, not 3");
    const std::string id = save_own_map(block_map(3, 2), "");
    CHECK_THROWS_WITH(parlor::new_game(game_kind(), "easy,easy", 1, {"map=" + id, "points_to_win=15"}),
                      mentions("Block: with 2 players the land has room for a game to"));
}

TEST_CASE("a save holds its map, and opens and gives a rematch after the file is changed or deleted") {
    const DataFolder folder;
    const std::string id = save_own_map(titled("Keepsake"), "");
    std::unique_ptr<Session> session = game_on(id);
    take_steps(*session, 20);
    SavedGame saved(std::move(session));

    save_own_map(titled("Keepsake", 5), id);
    CHECK(saved.load_file()->state({}) == saved.original->state({}));
    Setup rematch = saved.original->setup();
    rematch.earlier_data = saved.load_file()->recording().data();
    CHECK(island_of(*start_session(game_kind(), rematch)) == island_of(*saved.original));
    delete_own_map(id);
    const std::unique_ptr<Session> loaded = saved.load_file();
    CHECK(loaded->state({}) == saved.original->state({}));
    CHECK(island_of(*start_session(game_kind(), rematch)) == island_of(*saved.original));

    saved.json["data"]["map"]["seats"] = {3, 3};
    CHECK_THROWS_WITH(saved.load_json(), mentions("data: the map is for 3 players, not 2"));
}

TEST_CASE("the options choose between the shuffles and the beginners' island") {
    const Blueprint& blueprint = standard_edition().blueprint;
    const auto laid = [](std::vector<std::string> options) {
        return Island(island_of(*parlor::new_game(game_kind(), "easy,easy", 9, std::move(options))));
    };
    CHECK(laid({}) == blueprint.shuffled(Random(9, Stream::setup, 0)));
    CHECK(laid({"balanced_shuffle=on"}) == blueprint.balanced(Random(9, Stream::setup, 0)));
    CHECK(laid({"balanced_shuffle=on"}) != laid({}));
    CHECK(laid({"balanced_shuffle=on", "beginner_island=on"}) == blueprint.in_order());
}

TEST_CASE("a game on a map at the edge of reach is saved and opened") {
    const DataFolder folder;
    Map map = block_map(4, 3);
    const int way = GENERATE(-1, 1);
    const auto farthest = [&](int Axial::* axis) {
        return std::ranges::max(map.hexes, {}, [&](const MapHex& hex) { return way * hex.at.*axis; }).at.*
               axis;
    };
    const Axial shift{way * farthest_axis - farthest(&Axial::q), way * farthest_axis - farthest(&Axial::r)};
    for (MapHex& hex : map.hexes) hex.at = {hex.at.q + shift.q, hex.at.r + shift.r};
    map.harbors.clear();
    for (const EdgePlace edge : spread_harbors(map)) map.harbors.push_back({edge});
    map.title = "Far";
    std::unique_ptr<Session> session = game_on(save_own_map(map, ""));
    take_steps(*session, 600);
    SavedGame saved(std::move(session));
    CHECK(saved.load_file()->state({}) == saved.original->state({}));
}

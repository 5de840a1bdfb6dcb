// The map editor, used as a player would.
#include <fmt/core.h>

#include "app/catan/clicking.hpp"
#include "app/tour.hpp"
#include "catan/editor/draft.hpp"
#include "catan/rules/maps/map_json.hpp"
#include "catan/rules/names.hpp"
#include "catan/session/maps.hpp"
#include "support/catch.hpp"
#include "support/data_folder.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

std::string id_of(Axial at) {
    return fmt::format("hex.{},{}", at.q, at.r);
}

void stroke(app::Driver& driver, Axial from, Axial to) {
    driver.drag(ui::Button::left, driver.target(id_of(from)), driver.target(id_of(to)));
    driver.frame();
}

/// Three rows of five.
void paint_an_island(app::Driver& driver) {
    for (int r = -1; r <= 1; ++r) stroke(driver, {-2, r}, {2, r});
}

void put_map(const std::string& name, const Map& map) {
    DataFolder::put(own_maps_folder() / (name + ".json"), map_text(map));
}

/// The player's maps come last.
void edit_own_map(app::Driver& driver) {
    driver.play({"new.catan", "map.less"});
    driver.click("map.edit");
    driver.frame();
}

}  // namespace

TEST_CASE("a map is painted, saved and played to the end") {
    const DataFolder folder;
    Driver driver;
    driver.play({"new.catan", "seat.3.remove", "seat.2.remove", "seat.1.level.0", "map.new"});
    CHECK(driver.refusal("editor.play") == "Paint some land to begin.");
    paint_an_island(driver);
    driver.play({"brush.mountains"});
    driver.click_target("hex.0,0");
    driver.play({"editor.page.1", "brush.8"});
    driver.click_target("hex.0,0");
    driver.play({"editor.page.2", "editor.spread", "brush.ore"});
    driver.click_target("edge.-2,0,W");
    driver.play({"editor.page.3"});
    driver.type("editor.title", U" Île {0} / 100% ");
    CHECK(driver.shows("with 15 hexes"));
    driver.play({"editor.play"});
    CHECK(driver.shows("Île {0} / 100%"));
    driver.play({"start"});

    const Island& island = driver.match().rules().island;
    const Grid& grid = island.grid();
    CHECK(grid.hexes().size() == 15);
    CHECK(island[grid.find(Axial{0, 0}).value()] == Tile{Terrain::mountains, 8});
    CHECK(island.harbors().size() > 3);
    CHECK(std::ranges::count(island.harbors(),
                             Harbor{grid.find(EdgePlace{{-2, 0}, Side::west}).value(), Resource::ore}) == 1);
    for (driver.settle(); !driver.session().over(); driver.settle()) {
        if (driver.find("bank_trade") != nullptr) {
            driver.click("back");
        } else {
            click_action(driver, sensible_action(driver));
        }
    }
    CHECK(driver.shows("wins!"));

    delete_own_map(list_maps().back().id);
    driver.play({"rematch"});
    CHECK(driver.match().rules().grid().hexes().size() == 15);
    CHECK(driver.state().opening);
}

TEST_CASE("a stroke is undone whole, and redone") {
    const DataFolder folder;
    Driver driver;
    driver.play({"new.catan", "map.new"});
    CHECK_FALSE(driver.can_click("editor.undo"));
    paint_an_island(driver);
    stroke(driver, {-2, 2}, {0, 2});
    CHECK(driver.shows("18 hexes"));
    driver.press(ui::Key::z);
    driver.frame();
    CHECK(driver.shows("15 hexes"));
    driver.play({"editor.redo"});
    CHECK(driver.shows("18 hexes"));
    driver.play({"editor.clear", "editor.undo"});
    CHECK(driver.shows("18 hexes"));
    driver.click_target("hex.1,2");
    driver.frame();
    CHECK_FALSE(driver.can_click("editor.redo"));
}

TEST_CASE("a map can be painted with the keys alone") {
    const DataFolder folder;
    Driver driver;
    driver.put_mouse_away();
    driver.play({"new.catan", "map.new", "brush.forest"});
    for (const Axial at : {Axial{0, 0}, Axial{2, 0}}) driver.click_target(id_of(at));
    driver.press_with(ui::Key::control, ui::Key::s);
    CHECK(load_map("own/my-island").hexes ==
          std::vector<MapHex>{{{0, 0}, Terrain::forest}, {{2, 0}, Terrain::forest}});
}

TEST_CASE("an unplayable map names its fault, and is saved but not played") {
    const DataFolder folder;
    Driver driver;
    driver.play({"new.catan", "map.new"});
    paint_an_island(driver);
    driver.click_target("hex.4,0");
    driver.frame();
    CHECK_THAT(driver.refusal("editor.play"), mentions("[4,0]"));
    driver.play({"editor.save", "editor.close"});
    CHECK_THAT(driver.refusal("start"), mentions("[4,0]"));
    driver.play({"map.edit", "brush.sea"});
    driver.click_target("hex.4,0");
    driver.play({"editor.play"});
    CHECK(std::ranges::count(list_maps(), true, &MapChoice::own) == 1);
}

TEST_CASE("changes are not lost without a question") {
    const DataFolder folder;
    Driver driver;
    driver.play({"new.catan", "map.new", "editor.close", "map.new"});
    paint_an_island(driver);
    driver.shell.request_quit();
    driver.settle();
    CHECK_FALSE(driver.shell.finished());
    driver.play({"confirm.no", "editor.close", "confirm.no"});
    CHECK(driver.shows("15 hexes"));

    DataFolder::put(own_maps_folder(), "a file where the folder should be");
    driver.play({"editor.play"});
    CHECK(driver.shows("could not be saved"));
    driver.play({"editor.close", "confirm.yes"});
    CHECK(driver.shows("The usual island"));
}

TEST_CASE("a built-in map is edited as a copy, which can be deleted") {
    const DataFolder folder;
    Driver driver;
    driver.play({"new.catan", "map.more", "map.edit", "editor.page.3"});
    CHECK(driver.find("editor.delete") == nullptr);
    driver.play({"editor.page.0"});
    driver.click_target("hex.3,-1");
    driver.play({"editor.play"});
    CHECK(load_map("classic").hexes.size() == 19);
    CHECK(load_map("own/copy-of-classic-island").hexes.size() == 20);
    driver.play({"map.edit", "editor.page.3", "editor.delete", "confirm.yes"});
    CHECK(std::ranges::count(list_maps(), true, &MapChoice::own) == 0);
    CHECK(driver.can_click("start"));
}

TEST_CASE("a map that was written by hand opens in the editor, whatever its faults") {
    const DataFolder folder;
    Map map = load_map("classic");
    Driver driver;
    SECTION("a hex twice, and a harbor inland") {
        map.hexes.push_back({{0, 0}});
        map.harbors.front().edge = {{0, 0}, Side::west};
        put_map("faulty", map);
        edit_own_map(driver);
        driver.settle();
        CHECK_FALSE(driver.can_click("editor.play"));
        driver.click_target("hex.0,0");
        driver.frame();
        CHECK(driver.shows("with 19 hexes and 8 harbors"));
    }
    SECTION("too far apart to show") {
        map.hexes.push_back({{900, 0}});
        put_map("faulty", map);
        edit_own_map(driver);
        CHECK(driver.shows("too far apart"));
        CHECK(driver.find("start") != nullptr);
    }
}

TEST_CASE("the brushes keep a draft within the rules and the limits") {
    MapDraft draft(load_map("classic"));
    const auto harbors = [&] { return draft.map().harbors.size(); };
    SECTION("a harbor takes the place of one that shares a corner, and goes with its coast") {
        draft.paint(EdgePlace{{2, 0}, Side::north_east}, brush::Port{});
        CHECK(harbors() == 9);
        draft.paint(Axial{3, -1}, brush::Land{});
        CHECK(harbors() == 8);
    }
    SECTION("a number needs land that yields") {
        CHECK_FALSE(draft.paint(Axial{5, 0}, brush::Number{6}).empty());
        CHECK(draft.paint(Axial{0, 0}, brush::Number{6}).empty());
        draft.paint(Axial{0, 0}, brush::Land{Terrain::desert});
        CHECK_FALSE(draft.paint(Axial{0, 0}, brush::Number{6}).empty());
        CHECK(*hex_of(draft.map(), {0, 0}) == MapHex{{0, 0}, Terrain::desert});
    }
    SECTION("the land stops at its largest size") {
        for (const int r : {-2, -1, 0, 1, 2, 3, -3, 4, -4}) {
            for (int q = -4; q <= 4; ++q) draft.paint(Axial{q, r}, brush::Land{});
        }
        CHECK(draft.map().hexes.size() == most_hexes);
    }
    SECTION("only the lists of the bag that no longer fit are dropped") {
        draft.paint(Axial{0, 0}, brush::Number{6});
        CHECK(draft.map().bag.numbers.empty());
        CHECK(draft.map().bag.terrains.size() == 19);
        draft.undo();
        CHECK(draft.map() == load_map("classic"));
    }
}

TEST_CASE("the editor fits", "[layout]") {
    const DataFolder folder;
    app::Tour tour(GENERATE(from_range(std::span(app::displays).last(2))), nullptr);
    tour.play({"new.catan"});
    tour.visit({"map.new"});
    paint_an_island(tour);
    tour.visit({"editor.sample", "editor.save", "editor.page.1", "editor.page.2", "editor.spread"});
    tour.point_at_everything();
    tour.visit({"editor.page.3", "editor.delete", "confirm.no", "editor.page.0"});
    tour.click_target("hex.4,0");
    tour.visit({"editor.close", "confirm.no"});
}

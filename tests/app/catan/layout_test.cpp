// Magpie Isle's fullest panels, with six seats and the longest names.
#include "catan/table/layout.hpp"
#include "app/catan/maps.hpp"
#include "app/tour.hpp"
#include "catan/rules/edition.hpp"
#include "catan/rules/names.hpp"
#include "catan/table/sea/chart.hpp"
#include "scene/motion.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

constexpr app::Deals island{"catan", "beginner_island=true", true};
constexpr std::string_view six_islanders = "human,human,human,human,human,human";

void open_every_chip(Tour& tour) {
    for (const float y : {30.0F, 82.0F, 134.0F, 186.0F, 238.0F, 290.0F, 334.0F}) {
        tour.point_at(glm::vec2{120, y} * ui::pixels_per_unit(tour.shell.kit()));
        tour.check(fmt::format("opening the chip at {}", y));
    }
}

/// The points of a table that no panel may hide: its buildings' places, its ships and the floor of its tray.
std::vector<glm::vec3> landmarks_of(const catan::Island& land, const scene::DiceTray& tray) {
    std::vector<glm::vec3> points;
    for (const catan::Corner corner : land.grid().corners())
        points.push_back(scene::above(catan::layout::centre(land.grid(), corner), 0.4F));
    for (const catan::Berth& ship : catan::chart_of(land).berths) {
        for (const glm::vec3 part : {glm::vec3{-0.33F, 0.1F, 0}, {0.33F, 0.1F, 0}, {0, 0.7F, -0.41F}})
            points.push_back(scene::above(ship.at) + ship.size * part);
    }
    for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
        points.push_back(tray.on_table(scene::above(corner * glm::vec2{4.5F, 3}, 0.5F)));
    return points;
}

}  // namespace

TEST_CASE("the island's discards, victims, cards and largest bargain fit", "[layout]") {
    Tour tour(GENERATE(from_range(displays)),
              island.staged(six_islanders, R"({"buildings": {"1,0,N": {"owner": 1, "kind": "settlement"},
                  "1,1,N": {"owner": 2, "kind": "city"}, "0,1,N": {"owner": 3, "kind": "settlement"}},
                  "roads": {"1,0,NW": 1, "1,1,NE": 2, "0,1,NW": 3},
                  "hands": [[12,12,12,0,0],[0,0,0,3,3],[0,0,0,3,3],[0,0,0,3,3],[0,0,0,3,3],[0,0,0,3,3]],
                  "development": [{"knight": 9, "victory_point": 4, "road_building": 2, "year_of_plenty": 2, "monopoly": 2}, {}, {}, {}, {}, {}]})",
                            R"(["roll", {"dice": [3, 4]}])"));
    tour.visit({"curtain"});
    for (int round = 0; round < 6; ++round) {
        tour.check("picking discards");
        for (const char* tile : {"discard.brick", "discard.lumber", "discard.wool"}) tour.click(tile);
    }
    tour.settle();
    tour.click_target("hex.1,0");
    tour.check("choosing a hex");
    tour.visit({"victim.3", "curtain", "hand.victory_point", "hand.knight", "hand.road_building",
                "hand.year_of_plenty", "hand.monopoly", "back"});
    tour.point_at_everything();
    open_every_chip(tour);
    tour.visit({"trade", "give.brick", "give.lumber", "give.wool", "get.grain", "get.ore", "offer"});
    for (const char* rival : {"counter.1", "counter.2", "counter.3", "counter.4", "counter.5"})
        tour.visit({rival, "get.brick", "send"});
    tour.visit({"curtain"});
    CHECK(tour.can_click("confirm.5"));
    tour.visit({"cancel", "get.any", "offer", "accept.1", "give.ore", "send"});
    open_every_chip(tour);
}

TEST_CASE("the island's prompts, and what it says of every hex and harbor, fit", "[layout]") {
    Tour tour(GENERATE(from_range(displays)),
              island.staged("human,easy,easy,easy,easy,easy",
                            R"({"buildings": {"1,0,N": {"owner": 0, "kind": "settlement"}},
                  "roads": {"1,0,NW": 0, "1,0,NE": 0}, "hands": [[5,5,5,5,5],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]})",
                            R"(["roll", {"dice": [1, 1]}])"));
    tour.settle();
    const catan::Island& large = catan::standard_edition(max_seats).blueprint.in_order();
    const auto point_at = [&](glm::vec2 place) {
        tour.point_at(tour.shell.camera().pixel_of(scene::above(place, catan::layout::land_height)));
        tour.check(fmt::format("pointing at {}, {}", place.x, place.y));
    };
    for (const catan::Hex hex : large.grid().hexes()) point_at(catan::layout::centre(large.grid(), hex));
    const catan::Chart chart = catan::chart_of(large);
    auto berth = chart.berths.begin();
    for (const catan::Harbor& harbor : large.harbors()) {
        point_at(berth->middle());
        point_at(catan::layout::centre(large.grid(), large.grid()[harbor.edge].ends[0]));
        CHECK(tour.shows("36"));
        // A ship reaches this far toward the viewer from its berth.
        const glm::vec2 bow = berth++->at + glm::vec2{0, 0.2F};
        CHECK(tour.shell.camera().pixel_of(scene::above(bow)).y / ui::pixels_per_unit(tour.shell.kit()) <
              tour.find("hand.wool")->rect.y);
    }
    tour.ask_for_hint_if_cramped();
    tour.visit({"build.road", "build.city", "back", "trade", "rate.ore", "ask.1"});
    tour.point_at_everything();
    tour.visit({"give.ore.less", "give.ore.less", "give.ore.less", "get.wool", "offer"});
    CHECK(tour.can_click("offer"));
}

TEST_CASE("an offer that arrives fits, with a counter under it", "[layout]") {
    Tour tour(
        GENERATE(from_range(displays)),
        island.staged(
            "easy,easy,human,easy,easy,easy", R"({"buildings": {"1,0,N": {"owner": 2, "kind": "settlement"}},
                  "roads": {"1,0,NW": 2}, "hands": [[2,2,2,0,0],[0,0,0,3,3],[0,0,1,1,1],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]})",
            R"(["roll", {"dice": [1, 1]}, {"type": "offer", "give": [2,2,2,0,0], "get": [0,0,0,1,2]},
                                {"type": "counter", "give": [0,0,0,3,3], "get": [1,1,1,0,0]}])"));
    CHECK(tour.find("auto_decline") != nullptr);
    tour.point_at_everything();
    tour.visit({"counter.2", "back"});
}

TEST_CASE("a partner's part fits, with every mark on the chips", "[layout]") {
    Tour tour(GENERATE(from_range(displays)),
              app::Deals{"catan", "beginner_island=true friendly_robber=true", true}.staged(
                  "easy,easy,easy,human,easy", R"({"buildings": {"1,0,N": {"owner": 3, "kind": "settlement"}},
                  "roads": {"1,0,NW": 3}, "hands": [[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[4,4,0,0,0],[0,0,0,0,0]],
                  "development": [{}, {}, {}, {"knight": 1}, {}]})",
                  R"(["roll", {"dice": [1, 1]}, "end_turn"])"));
    tour.settle();
    open_every_chip(tour);
    tour.visit({"trade", "rate.brick", "get.ore", "bank_trade", "hand.knight", "play"});
    CHECK(tour.find("end_turn") == nullptr);
}

TEST_CASE("with the most seats that a map takes, no panel hides its land, its ships or the dice",
          "[layout]") {
    const std::string id = GENERATE(from_range(catan::shipped_map_ids()));
    std::string seats = "human";
    std::string hands = "[1,0,0,0,0]";
    for (int seat = 1; seat < catan::load_map(id).most_seats; ++seat) {
        seats += ",easy";
        hands += ",[0,0,0,0,0]";
    }
    const std::string assignment = "beginner_island=true map=" + id;
    const catan::Blueprint blueprint(catan::load_map(id));
    const catan::Grid& grid = blueprint.in_order().grid();
    const catan::Edge road = grid.edges().front();
    const std::string position = fmt::format(
        R"({{"buildings": {{"{}": {{"owner": 0, "kind": "city"}}}}, "roads": {{"{}": 0}}, "hands": [{}]}})",
        name_of(grid, grid[road].ends[0]), name_of(grid, road), hands);
    Driver driver(app::Deals{"catan", assignment}.staged(seats, position, R"(["roll", {"dice": [1, 1]}])"));
    // The trade's is the tallest card.
    driver.play({"trade"});
    for (const Display& display : displays) {
        CAPTURE(id, display.pixels.x, display.pixels.y, display.scale);
        driver.shell.set_monitor_scale(display.scale);
        driver.resize(display.pixels);
        CHECK(board_faults_of(driver.shell) == no_faults);
        const ui::Kit& kit = driver.shell.kit();
        for (const glm::vec3 point : landmarks_of(blueprint.in_order(), driver.shell.table().tray())) {
            const glm::vec2 at = driver.shell.camera().pixel_of(point) / ui::pixels_per_unit(kit);
            const auto hides = [&](const ui::Panel& panel) { return panel.rect.contains(at); };
            if (!ui::screen(kit).contains(at) || std::ranges::any_of(ui::drawn(kit).panels, hides))
                FAIL_CHECK(fmt::format("{}, {} is out of sight at {}, {}", point.x, point.z, at.x, at.y));
        }
    }
}

// Magpie Isle's fullest panels, with four seats and the longest names.
#include "catan/table/layout.hpp"
#include "app/tour.hpp"
#include "catan/classic.hpp"
#include "catan/rules/edition.hpp"
#include "catan/table/sea/chart.hpp"
#include "scene/motion.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

constexpr app::Deals island{"catan", "beginner_island=true", true};

void open_every_chip(Tour& tour) {
    for (const float y : {30.0F, 82.0F, 134.0F, 186.0F, 230.0F}) {
        tour.point_at(glm::vec2{120, y} * ui::pixels_per_unit(tour.shell.kit()));
        tour.check(fmt::format("opening the chip at {}", y));
    }
}

}  // namespace

TEST_CASE("the island's discards, victims, cards and largest bargain fit", "[layout]") {
    Tour tour(GENERATE(from_range(displays)),
              island.staged(four_people, R"({"buildings": {"1,0,N": {"owner": 1, "kind": "settlement"},
                  "1,1,N": {"owner": 2, "kind": "city"}, "0,1,N": {"owner": 3, "kind": "settlement"}},
                  "roads": {"1,0,NW": 1, "1,1,NE": 2, "0,1,NW": 3},
                  "hands": [[12,12,12,0,0],[0,0,0,3,3],[0,0,0,3,3],[0,0,0,3,3]],
                  "development": [{"knight": 9, "victory_point": 4, "road_building": 2, "year_of_plenty": 2, "monopoly": 2}, {}, {}, {}]})",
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
    for (const char* rival : {"counter.1", "counter.2", "counter.3"})
        tour.visit({rival, "get.brick", "send"});
    tour.visit({"curtain"});
    CHECK(tour.can_click("confirm.3"));
    tour.visit({"cancel", "get.any", "offer", "accept.1", "give.ore", "send"});
    open_every_chip(tour);
}

TEST_CASE("the island's prompts, and what it says of every hex and harbor, fit", "[layout]") {
    Tour tour(
        GENERATE(from_range(displays)),
        island.staged("human,easy,easy,easy", R"({"buildings": {"1,0,N": {"owner": 0, "kind": "settlement"}},
                  "roads": {"1,0,NW": 0, "1,0,NE": 0}, "hands": [[5,5,5,5,5],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]})",
                      R"(["roll", {"dice": [1, 1]}])"));
    tour.settle();
    const auto point_at = [&](glm::vec2 place) {
        tour.point_at(tour.shell.camera().pixel_of(scene::above(place, catan::layout::land_height)));
        tour.check(fmt::format("pointing at {}, {}", place.x, place.y));
    };
    for (const catan::Hex hex : catan::classic_grid().hexes())
        point_at(catan::layout::centre(catan::classic_grid(), hex));
    const catan::Chart chart = catan::chart_of(catan::beginners());
    auto berth = chart.berths.begin();
    for (const catan::Harbor& harbor : catan::beginners().harbors()) {
        point_at(berth->middle());
        point_at(catan::layout::centre(catan::classic_grid(), catan::classic_grid()[harbor.edge].ends[0]));
        CHECK(tour.shows("36"));
        // A ship reaches this far toward the viewer from its berth.
        const glm::vec2 bow = berth++->at + glm::vec2{0, 0.2F};
        CHECK(tour.shell.camera().pixel_of(scene::above(bow)).y / ui::pixels_per_unit(tour.shell.kit()) <
              tour.find("hand.wool")->rect.y);
    }
    tour.visit({"hint", "build.road", "build.city", "back", "trade", "rate.ore", "ask.1"});
    tour.point_at_everything();
    tour.visit({"give.ore.less", "give.ore.less", "give.ore.less", "get.wool", "offer"});
    CHECK(tour.can_click("offer"));
}

TEST_CASE("an offer that arrives fits, with a counter under it", "[layout]") {
    Tour tour(GENERATE(from_range(displays)),
              island.staged(
                  "easy,easy,human,easy", R"({"buildings": {"1,0,N": {"owner": 2, "kind": "settlement"}},
                  "roads": {"1,0,NW": 2}, "hands": [[2,2,2,0,0],[0,0,0,3,3],[0,0,1,1,1],[0,0,0,0,0]]})",
                  R"(["roll", {"dice": [1, 1]}, {"type": "offer", "give": [2,2,2,0,0], "get": [0,0,0,1,2]},
                                {"type": "counter", "give": [0,0,0,3,3], "get": [1,1,1,0,0]}])"));
    CHECK(tour.find("auto_decline") != nullptr);
    tour.point_at_everything();
    tour.visit({"counter.2", "back"});
}

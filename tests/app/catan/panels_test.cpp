// Placing, trading and the dialogs, one position at a time.
#include <set>

#include "app/catan/driver.hpp"
#include "catan/classic.hpp"
#include "catan/table/cues.hpp"
#include "catan/table/layout.hpp"
#include "parlor/catan/figures.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using app::no_faults;

namespace {

const app::ShellOptions bots_wait{.pace = scene::Pace{1}, .seed = 1};

/// A preview hovers over its place.
int previews(Driver& driver, const char* model) {
    const render::MeshId mesh = driver.assets.model(model).parts.front().mesh;
    return static_cast<int>(std::ranges::count_if(driver.frame().scene.items, [&](const render::Item& item) {
        return item.mesh == mesh && item.transform[3].y > layout::land_height + 0.01F;
    }));
}

/// The pictures of the numbers and of the harbors' rates.
std::set<render::TextureId> prints_of(render::Assets& assets) {
    std::set<render::TextureId> prints;
    const auto add = [&](const std::string& name) {
        prints.insert(assets.picture("art/island/" + name, render::Texture::Use::scene));
    };
    for (const int number : {2, 3, 4, 5, 6, 8, 9, 10, 11, 12}) add("number_" + std::to_string(number));
    for (const char* cargo : {"any", "brick", "lumber", "wool", "grain", "ore"})
        add(std::string("harbor_") + cargo);
    return prints;
}

}  // namespace

TEST_CASE("the island that the setup screen shows is the one played, and it can be shuffled or fixed") {
    const auto numbers = [](Driver& driver) {
        driver.settle();
        const std::set<render::TextureId> known = prints_of(driver.assets);
        std::vector<render::TextureId> prints;
        for (const render::Item& item : driver.frame().scene.items) {
            if (known.contains(item.material.texture)) prints.push_back(item.material.texture);
        }
        return prints;
    };
    Driver driver;
    driver.play({"new.catan"});
    CHECK(driver.layout_faults() == no_faults);
    const auto first = numbers(driver);
    REQUIRE(first.size() == 18 + 9);
    driver.play({"shuffle", "starter.1"});
    const auto second = numbers(driver);
    CHECK(second != first);
    SECTION("shuffled") {
        driver.play({"start"});
        CHECK(numbers(driver) == second);
    }
    SECTION("fixed") {
        driver.play({"option.beginner_island", "start"});
        CHECK(driver.match().rules().island == beginners());
    }
}

TEST_CASE("an open corner previews its settlement and its yield") {
    Driver driver(deals.seeded("human,human", 1));
    driver.settle();
    CHECK(std::ssize(ui::drawn(driver.shell.kit()).targets) == classic_grid().corners().size());
    CHECK(previews(driver, "island/settlement") == 0);
    driver.point_at(driver.target("corner.1,0,N"));
    CHECK(previews(driver, "island/settlement") == 1);
    for (const char* text : {"Grain on 8", "Wool on 3", "Ore on 11", "9 cards in 36 rolls"})
        CHECK(driver.shows(text));
    driver.click_target("corner.1,0,N");
    driver.settle();
    CHECK(ui::drawn(driver.shell.kit()).targets.size() == 3);
}

TEST_CASE("a right click or Escape backs out of building, and costs nothing") {
    Driver driver(deals.staged(
        "human,easy,easy", around_the_eight(R"("hands": [[1,1,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])"), idle_roll));
    driver.settle();
    CHECK_THAT(driver.refusal("build.city"), mentions("lack the cards"));
    driver.play({"build.road"});
    REQUIRE_FALSE(ui::drawn(driver.shell.kit()).targets.empty());
    const glm::vec2 spot = ui::drawn(driver.shell.kit()).targets.front().pixel;
    SECTION("right click") {
        driver.drag(ui::Button::right, spot, spot);
    }
    SECTION("Escape") {
        driver.press(ui::Key::escape);
    }
    CHECK(ui::drawn(driver.shell.kit()).targets.empty());
    CHECK(driver.cards(0).size() == 2);
    CHECK(driver.can_click("end_turn"));
}

TEST_CASE("a click on a glowing edge or corner builds there, after a preview with its cost") {
    Driver driver(deals.staged(
        "human,easy,easy", around_the_eight(R"("hands": [[1,1,0,2,3],[0,0,0,0,0],[0,0,0,0,0]])"), idle_roll));
    driver.settle();
    const Player& player = driver.state().players[seat_at(0)];
    const Edge edge = road_sites(classic_grid(), driver.state(), seat_at(0)).front();
    driver.point_at(driver.pixel_of(edge));
    CHECK(previews(driver, "island/road") == 1);
    CHECK(driver.shows("Road"));
    driver.click_pixel(driver.pixel_of(edge));
    driver.settle();
    CHECK(player.roads.contains(edge));

    // No other road can be paid for now.
    driver.click_pixel(driver.pixel_of(road_sites(classic_grid(), driver.state(), seat_at(0)).front()));
    CHECK(previews(driver, "island/road") == 0);
    CHECK(player.roads.size() == 2);
    driver.click_pixel(driver.pixel_of(player.settlements.front()));
    CHECK(player.cities.size() == 1);
}

TEST_CASE("Enter ends the turn, although places glow") {
    Driver driver(deals.staged("human,human,easy",
                               around_the_eight(R"("hands": [[1,1,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])"),
                               idle_roll));
    driver.settle();
    driver.press(ui::Key::enter);
    CHECK(driver.state().turn == seat_at(1));
    CHECK(driver.cards(0).size() == 2);
}

TEST_CASE("a player's own hidden points stand apart, and a chip opens to the holdings") {
    Driver driver(
        deals.staged("human,easy,easy", around_the_eight(R"("hands": [[0,0,0,0,0],[0,0,0,0,2],[0,0,0,0,0]],
        "development": [{"victory_point": 1}, {"victory_point": 2}, {}])")));
    driver.settle();
    CHECK(driver.shows("1 (+1)"));
    CHECK_FALSE(driver.shows("(+2)"));
    driver.point_at({120, 80});
    for (const char* text :
         {"2 of 10 points", "2 resource cards", "Longest Way (Longest Road)", "Left to build"})
        CHECK(driver.shows(text));
    CHECK_FALSE(driver.shows_picture("card_ore"));
    driver.point_at({120, 175});
    CHECK(driver.shows("22 Fortune cards are left"));
    CHECK(driver.shows_picture("card_ore"));
}

TEST_CASE("a turn ends by itself only when nothing is left to do") {
    const auto [more, ends] = GENERATE(table<const char*, bool>(
        {{R"("hands": [[2,1,2,0,0],[0,0,0,0,0],[0,0,0,0,0]], "development": [{"victory_point": 1}, {}, {}])",
          true},
         {R"("hands": [[2,2,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])", false},
         {R"("hands": [[1,1,4,0,0],[0,0,0,0,0],[0,0,0,0,0]])", false},
         {R"("hands": [[1,1,0,0,0],[0,0,0,0,0],[0,0,0,0,0]], "development": [{"knight": 1}, {}, {}])",
          false}}));
    const bool drafting = ends && GENERATE(false, true);
    Driver driver(deals.staged("human,easy,easy", around_the_eight(more), idle_roll));
    driver.settle();
    driver.click_pixel(driver.pixel_of(road_sites(classic_grid(), driver.state(), seat_at(0)).front()));
    driver.settle();
    if (drafting) driver.play({"trade"});
    driver.play({"menu", "settings", "auto_end_turn", "settings.done"});
    if (driver.can_click("resume")) driver.play({"resume"});
    CHECK((driver.session().progress().turns > 0) == (ends && !drafting));
}

TEST_CASE("a hint picks the cards to discard, and leaves the last word to the player") {
    Driver driver(deals.staged("human,easy,easy",
                               around_the_eight(R"("hands": [[5,4,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])"),
                               R"(["roll", {"dice": [3, 4]}])"));
    driver.settle();
    driver.play({"hint"});
    CHECK(driver.state().players[seat_at(0)].hand_size == 9);
    driver.play({"discard"});
    CHECK(driver.state().players[seat_at(0)].hand_size == 5);
}

TEST_CASE("a 7 asks for half of a large hand, then a hex, then a victim") {
    Driver driver(
        deals.staged("human,easy,easy", around_the_eight(R"("hands": [[5,4,0,0,0],[0,0,0,1,0],[0,0,0,0,1]])"),
                     R"(["roll", {"dice": [3, 4]}])"),
        bots_wait);
    driver.settle();
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.play({"discard.brick", "hand.brick", "discard.lumber"});
    CHECK(driver.find("discard")->text == "Pick 1 more");
    CHECK_FALSE(driver.can_click("discard.ore"));
    driver.play({"discard.brick"});
    CHECK_FALSE(driver.can_click("discard.lumber"));
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"discard"});
    CHECK(std::ssize(ui::drawn(driver.shell.kit()).targets) == classic_grid().hexes().size() - 1);
    driver.click_target("hex.1,0");
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"victim.2"});
    CHECK(driver.cards(0) == Cards{{2, 3, 0, 0, 1}});
    CHECK(driver.log_tells("steals 1 ore from"));
}

TEST_CASE("development cards are read, and played with their choices") {
    Driver driver(
        deals.staged("human,easy,easy", around_the_eight(R"("hands": [[0,0,0,0,0],[0,0,2,0,0],[0,0,1,0,0]],
        "development": [{"knight": 1, "victory_point": 1, "road_building": 1, "year_of_plenty": 1, "monopoly": 1}, {}, {}])")));
    driver.settle();
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.play({"hand.victory_point"});
    CHECK(driver.find("play") == nullptr);
    CHECK(driver.shows("Heirloom (Victory Point)"));
    CHECK(driver.layout_faults() == no_faults);
    SECTION("monopoly") {
        driver.play({"hand.monopoly"});
        CHECK(driver.refusal("play") == "Name a resource.");
        driver.play({"name.wool", "play"});
        CHECK(driver.cards(0) == Cards::of(Resource::wool, 3));
    }
    SECTION("year of plenty") {
        driver.play({"hand.year_of_plenty", "take.ore", "take.ore", "play"});
        CHECK(driver.cards(0) == Cards::of(Resource::ore, 2));
    }
    SECTION("road building") {
        driver.play({"hand.road_building", "play"});
        for (int road = 0; road < 2; ++road) {
            driver.click_target(ui::drawn(driver.shell.kit()).targets.front().id);
            driver.settle();
        }
        CHECK(driver.state().players[seat_at(0)].roads.size() == 3);
    }
    driver.play({"hand.knight"});
    CHECK(driver.refusal("play") == "You may play only one card a turn.");
    driver.play({"back"});
    CHECK(driver.can_click("roll"));
}

TEST_CASE("every kind of event on the island has a cue that exists") {
    const Driver driver;
    const auto check = [&]<std::size_t... Kinds>(std::index_sequence<Kinds...>) {
        for (const Event& event : {Event(std::in_place_index<Kinds>)...}) {
            INFO("event " << event.index());
            // The dice sound as they fall.
            CHECK(driver.mixer.has_cue(cue_for(classic_grid(), event).name) !=
                  std::holds_alternative<event::Rolled>(event));
        }
    };
    check(std::make_index_sequence<std::variant_size_v<Event>>{});
}

TEST_CASE("a hand that buys nothing is told what the bank would take") {
    const bool enough = GENERATE(false, true);
    Driver driver(deals.staged("human,easy,easy",
                               around_the_eight(enough ? R"("hands": [[0,4,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])"
                                                       : R"("hands": [[0,3,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])"),
                               R"(["roll", {"dice": [1, 1]}])"));
    driver.settle();
    CHECK(driver.shows("You can trade 4 lumber for any card.") == enough);
}

// Placing, trading and the dialogs, one position at a time.
#include "app/catan/driver.hpp"
#include "catan/table/timing.hpp"
#include "parlor/catan/figures.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using app::no_faults;

namespace {

const app::ShellOptions bots_wait{.pace = scene::Pace{1}, .seed = 1};

int previews(Driver& driver, const char* model) {
    const render::MeshId mesh = driver.assets.model(model).parts.front().mesh;
    return static_cast<int>(std::ranges::count_if(driver.frame().scene.items, [&](const render::Item& item) {
        return item.mesh == mesh && item.layer == render::Layer::decal;
    }));
}

}  // namespace

TEST_CASE("the island that the setup screen shows is the one played, and it can be shuffled or fixed") {
    const auto numbers = [](Driver& driver) {
        driver.settle();
        std::vector<render::TextureId> prints;
        for (const render::Item& item : driver.frame().scene.items) {
            if (item.layer == render::Layer::decal && item.material.glow > 0 && item.material.glow < 1)
                prints.push_back(item.material.texture);
        }
        return prints;
    };
    Driver driver;
    driver.play({"new.catan"});
    CHECK(driver.layout_faults() == no_faults);
    const auto first = numbers(driver);
    REQUIRE(first.size() == 18 + harbor_count);
    driver.play({"shuffle", "starter.1"});
    const auto second = numbers(driver);
    CHECK(second != first);
    SECTION("shuffled") {
        driver.play({"start"});
        CHECK(numbers(driver) == second);
    }
    SECTION("fixed") {
        driver.play({"option.beginner_island", "start"});
        CHECK(driver.match().rules().island == standard_edition().beginner_island);
    }
}

TEST_CASE("an open corner previews its settlement and its yield") {
    Driver driver(deals.seeded("human,human", 1));
    driver.settle();
    CHECK(ui::drawn(driver.shell.kit()).targets.size() == corner_count);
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
    driver.click_pixel(spot);
    CHECK(driver.cards(0).size() == 2);
    CHECK(driver.can_click("end_turn"));
}

TEST_CASE("the trade panel makes several trades with the bank at once, and explains the rate") {
    Driver driver(deals.staged(
        "human,easy,easy", around_the_eight(R"("hands": [[4,0,5,0,0],[0,0,0,0,0],[0,0,0,0,0]])"), idle_roll));
    driver.settle();
    driver.play({"hand.wool", "get.ore"});
    CHECK(driver.refusal("bank") == "The bank wants 4 wool for each card.");
    driver.play({"rate.wool", "rate.brick"});
    CHECK(driver.refusal("bank") == "That buys 2 cards from the bank.");
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"get.grain", "bank"});
    CHECK(driver.cards(0) == Cards{{0, 0, 1, 1, 1}});
}

TEST_CASE("people answer an offer together, in any order, with no handover and no hand up") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,1,0],[0,0,0,0,1]])"),
                               idle_roll));
    driver.settle();
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.show_hand();
    driver.play({"trade", "give.brick", "get.ore", "offer"});
    CHECK(driver.find("curtain") == nullptr);
    CHECK(driver.find("peek.1") != nullptr);
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"accept.2"});
    CHECK(driver.shows("Has answered"));
    driver.play({"counter.1", "give.ore.less", "give.grain", "get.brick", "send"});
    CHECK(driver.shows("Counters"));
    CHECK(driver.shows("Accepts"));
    CHECK(driver.layout_faults() == no_faults);
    // The counter wants a second brick, which only a look at the offerer's hand can settle.
    CHECK_THAT(driver.refusal("confirm.1"), mentions("show your hand"));
    driver.show_hand();
    driver.play({"confirm.1"});
    CHECK(driver.cards(0) == Cards::of(Resource::grain));
    CHECK(driver.cards(1) == Cards::of(Resource::brick, 2));
    CHECK(driver.can_click("end_turn"));
}

TEST_CASE("a counter is worded from its maker's side, or from that of a party who has the screen") {
    const auto sides = [](Driver& driver) {
        driver.settle();
        std::vector<std::string> all;
        for (const ui::Label& label : std::vector(ui::drawn(driver.shell.kit()).labels)) {
            if (label.text != "Gives" && label.text != "Wants" && !label.text.starts_with("You g")) continue;
            driver.point_at(label.rect.centre());
            all.push_back(label.text + " " + ui::drawn(driver.shell.kit()).labels.back().text);
        }
        return all;
    };
    const auto countered = [](const char* seats) {
        return deals.staged(seats, around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,0,1],[0,0,0,1,0]])"),
                            R"(["roll", {"dice": [1, 1]},
                                {"type": "offer", "give": [1,0,0,0,0], "get": [0,0,0,1,0]},
                                {"type": "counter", "give": [0,0,0,0,1], "get": [2,0,0,0,0]}])");
    };
    using Sides = std::vector<std::string>;
    SECTION("with every hand face down, and then for the offerer") {
        Driver driver(countered("human,human,human"));
        CHECK(sides(driver) == Sides{"Gives 1 brick", "Wants 1 grain", "Gives 1 ore", "Wants 2 brick"});
        CHECK(driver.shows("counters with 1 ore for 2 brick"));
        driver.play({"reject.2", "curtain"});
        CHECK(sides(driver) ==
              Sides{"You give 1 brick", "You get 1 grain", "You give 2 brick", "You get 1 ore"});
    }
    SECTION("for a lone person, when one bot counters another") {
        Driver driver(countered("easy,easy,human"));
        CHECK(sides(driver) == Sides{"You give 1 grain", "You get 1 brick", "Gives 1 ore", "Wants 2 brick"});
    }
}

TEST_CASE("a person can have offers that they cannot pay declined for them") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,1,0],[0,0,0,0,0]])"),
                               idle_roll));
    driver.settle();
    driver.play({"menu", "players", "curtains", "player.1.auto_decline", "player.2.auto_decline", "done"});
    driver.play({"trade", "give.brick", "get.ore", "offer"});
    CHECK(driver.shows("finds no taker"));
    driver.play({"get.ore.less", "get.grain", "offer"});
    CHECK(driver.can_click("accept.1"));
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
    CHECK(ui::drawn(driver.shell.kit()).targets.size() == hex_count - 1);
    driver.click_target("hex.1,0");
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"victim.2"});
    CHECK(driver.cards(0) == Cards{{2, 3, 0, 0, 1}});
    CHECK(driver.shows("steals 1 ore from"));
}

TEST_CASE("development cards are read, and played with their choices") {
    Driver driver(
        deals.staged("human,easy,easy", around_the_eight(R"("hands": [[0,0,0,0,0],[0,0,2,0,0],[0,0,1,0,0]],
        "development": [{"knight": 1, "victory_point": 1, "road_building": 1, "year_of_plenty": 1, "monopoly": 1}, {}, {}])")));
    driver.settle();
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.play({"hand.victory_point"});
    CHECK(driver.find("play") == nullptr);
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
            CHECK(driver.mixer.has_cue(cue_for(event).name) != std::holds_alternative<event::Rolled>(event));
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
    CHECK(driver.shows("Trade, or end your turn.") != enough);
}

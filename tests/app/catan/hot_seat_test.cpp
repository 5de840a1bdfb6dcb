// Whole games, played by clicking the real widgets and the island.
#include <set>

#include "app/catan/clicking.hpp"
#include "catan/rules/names.hpp"
#include "parlor/catan/figures.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using app::no_faults;

namespace {

/// Clicks, for every seat, what a Medium bot would choose, and checks that the engine gets exactly that.
std::set<Verb> play_to_the_end(Driver& driver) {
    std::set<Verb> used;
    for (driver.settle(); !driver.session().over(); driver.settle()) {
        REQUIRE(driver.layout_faults() == no_faults);
        if (driver.find("bank_trade") != nullptr) {
            driver.click("back");
            continue;
        }
        const Match<Game>& match = driver.match();
        const Action action = sensible_action(driver);
        const std::size_t step = match.log().size();
        INFO(name_in(verb_names, action.verb));
        click_action(driver, action);
        driver.frame(0);
        REQUIRE(match.log().size() > step);
        REQUIRE(std::get<Match<Game>::Move>(match.log()[step]).action == action);
        used.insert(action.verb);
    }
    return used;
}

}  // namespace

TEST_CASE("four friends settle the island from the menu to the winner, with the mouse") {
    Driver driver;
    driver.play({"new.catan", "seat.1.level.0", "seat.2.level.0", "seat.3.level.0", "start"});
    const std::set<Verb> used = play_to_the_end(driver);
    for (const Verb verb : {Verb::roll, Verb::end_turn, Verb::build_road, Verb::build_settlement,
                            Verb::build_city, Verb::buy_development, Verb::play_knight, Verb::move_robber,
                            Verb::bank_trade, Verb::offer, Verb::reject, Verb::confirm}) {
        INFO(name_in(verb_names, verb));
        CHECK(used.contains(verb));
    }
    CHECK(points(driver.state(), driver.state().winner) >= 10);
    CHECK(driver.shows(driver.session().setup()[driver.state().winner].name + " wins!"));
    CHECK(driver.layout_faults() == no_faults);
}

TEST_CASE("the island is clicked true at any window size, and from any side") {
    const auto [seed, pixels] = GENERATE(table<int, glm::ivec2>({{2, {2560, 1440}}, {3, {1024, 768}}}));
    Driver driver(app::Deals{"catan", "points_to_win=6"}.seeded("human,medium,human", seed),
                  {.pace = scene::Pace{.instant = true}});
    driver.resize(pixels);
    const glm::vec2 middle = glm::vec2(pixels) / 2.0F;
    driver.drag(ui::Button::left, middle, middle + glm::vec2{pixels.x / 3, pixels.y / 12});
    driver.turn_wheel(-1);
    play_to_the_end(driver);
    CHECK(driver.can_click("rematch"));
}

TEST_CASE("the island is settled from the menu to the winner with keys alone") {
    Driver driver;
    driver.put_mouse_away();
    driver.play({"new.catan", "seat.3.remove", "seat.1.level.0", "seat.2.level.0", "shuffle", "start"});
    const std::set<Verb> used = play_to_the_end(driver);
    for (const Verb verb :
         {Verb::build_road, Verb::build_settlement, Verb::build_city, Verb::buy_development,
          Verb::play_knight, Verb::move_robber, Verb::bank_trade, Verb::offer, Verb::confirm}) {
        INFO(name_in(verb_names, verb));
        CHECK(used.contains(verb));
    }
    CHECK(driver.can_click("rematch"));
}

TEST_CASE("a game of six is clicked true, with its partners and the friendly robber") {
    Driver driver(app::Deals{"catan", "points_to_win=6 friendly_robber=true"}.seeded(
                      "human,easy,human,human,medium,human", 1),
                  {.pace = scene::Pace{.instant = true}});
    const std::set<Verb> used = play_to_the_end(driver);
    for (const Verb verb : {Verb::build_road, Verb::move_robber, Verb::bank_trade, Verb::offer}) {
        INFO(name_in(verb_names, verb));
        CHECK(used.contains(verb));
    }
    CHECK(driver.can_click("rematch"));
}

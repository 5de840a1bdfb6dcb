// Whole games, played by clicking the real widgets.
#include <set>

#include "app/monopoly/clicking.hpp"
#include "monopoly/rules/names.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using app::no_faults;

namespace {

/// Clicks, for every seat, what a Medium bot would choose, and checks that the engine gets exactly that.
std::set<Verb> play_to_the_end(Driver& driver) {
    std::set<Verb> used;
    for (driver.settle(); !driver.session().over(); driver.settle()) {
        REQUIRE(driver.layout_faults() == no_faults);
        if (driver.find("continue") != nullptr) {
            driver.click("continue");
            continue;
        }
        const Match<Game>& match = driver.match();
        const Action action = sensible_action(driver);
        std::size_t step = match.log().size();
        click_action(driver, action);
        if (step < match.log().size() && std::holds_alternative<Match<Game>::TimeCall>(match.log()[step]))
            ++step;
        REQUIRE(match.log().size() > step);
        Action got = std::get<Match<Game>::Move>(match.log()[step]).action;
        if (action.verb == Verb::sell_all) got.square = action.square;
        REQUIRE(got == action);
        used.insert(action.verb);
    }
    return used;
}

}  // namespace

TEST_CASE("four friends play from the menu to the winner, and then a rematch, with the mouse") {
    Driver driver;
    driver.play({"new.monopoly", "seat.1.level.0", "seat.2.level.0", "seat.3.level.0", "preset.1", "start"});
    REQUIRE(driver.session().setup().preset == "official");

    const std::set<Verb> used = play_to_the_end(driver);
    for (const Verb verb :
         {Verb::roll, Verb::buy, Verb::end_turn, Verb::build, Verb::mortgage, Verb::sell_building,
          Verb::offer, Verb::accept, Verb::pay_debt, Verb::declare_bankruptcy}) {
        INFO(name_in(verb_names, verb));
        CHECK(used.contains(verb));
    }
    int playing = 0;
    for (int seat = 0; seat < 4; ++seat) playing += driver.player(seat).bankrupt() ? 0 : 1;
    CHECK(playing == 1);
    CHECK(driver.shows(driver.session().setup()[driver.state().winner].name + " wins!"));
    CHECK(driver.layout_faults() == no_faults);

    const std::uint64_t seed = driver.session().setup().seed;
    driver.play({"rematch"});
    CHECK(driver.session().progress() == Progress{});
    CHECK(driver.session().setup().seed != seed);
    CHECK(driver.can_click("roll"));
}

TEST_CASE("people and bots share a quick game at any window size") {
    const auto [seed, pixels] =
        GENERATE(table<int, glm::ivec2>({{2, {1920, 1080}}, {3, {2560, 1440}}, {4, {1024, 768}}}));
    Driver driver(deals.seeded("human,medium,human,hard", seed, "quick"),
                  {.pace = scene::Pace{.instant = true}});
    driver.resize(pixels);
    play_to_the_end(driver);
    CHECK(driver.session().round() <= 25);
    CHECK(driver.can_click("rematch"));
}

TEST_CASE("six friends play with the speed die and house rules until their time is up") {
    const app::Deals rules{
        "monopoly", "speed_die=true time_limit=10 even_building=false first_lap_buying=false salary=300"};
    Driver driver(rules.seeded("human,human,human,human,human,human", 1, "official"),
                  {.pace = scene::Pace{.instant = true}});
    const std::set<Verb> used = play_to_the_end(driver);
    CHECK(used.contains(Verb::move));
    CHECK(used.contains(Verb::buy));
    CHECK(driver.state().time_called);
    CHECK(driver.shows(driver.session().setup()[driver.state().winner].name + " wins!"));
    CHECK(driver.layout_faults() == no_faults);
}

TEST_CASE("a game on the quay is played from the menu to the winner with keys alone") {
    Driver driver;
    driver.put_mouse_away();
    driver.play({"new.monopoly", "seat.3.remove", "seat.1.level.0", "seat.2.level.0", "preset.1"});
    driver.type("seat.0.name", U"Ζωή");
    driver.type("option.starting_cash", U"900");
    driver.play({"start"});
    REQUIRE(driver.player(0).cash == 900);

    const std::set<Verb> used = play_to_the_end(driver);
    for (const Verb verb : {Verb::roll, Verb::buy, Verb::bid, Verb::build, Verb::mortgage, Verb::offer,
                            Verb::accept, Verb::declare_bankruptcy}) {
        INFO(name_in(verb_names, verb));
        CHECK(used.contains(verb));
    }
    CHECK(driver.shows("Ζωή"));
    driver.play({"main_menu"});
    CHECK(driver.can_click("new.catan"));
}

// Whole games, played by clicking the real widgets and the island.
#include <fmt/core.h>

#include <set>

#include "app/catan/driver.hpp"
#include "catan/rules/names.hpp"
#include "parlor/catan/figures.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using app::no_faults;

namespace {

void pick(Driver& driver, std::string_view picker, const Cards& cards) {
    for (const Resource resource : resources) {
        const std::string id = fmt::format("{}.{}", picker, name_in(resource_names, resource));
        while (driver.find(id + ".less") != nullptr) driver.click(id + ".less");
        for (int count = 0; count < cards[resource]; ++count) driver.click(id);
    }
    CHECK(driver.layout_faults() == no_faults);
}

void draft(Driver& driver, const Terms& terms) {
    pick(driver, "give", terms.give);
    pick(driver, "get", terms.get);
}

void place(Driver& driver, const char* button, const std::string& target) {
    if (driver.state().prompt() == Prompt::main) driver.click(button);
    driver.click_target(target);
}

void play_card(Driver& driver, Development card, const Action& action) {
    driver.click(fmt::format("hand.{}", name_in(development_names, card)));
    if (card == Development::year_of_plenty) pick(driver, "take", action.terms.get);
    if (card == Development::monopoly)
        driver.click(fmt::format("name.{}", name_in(resource_names, action.resource)));
    CHECK(driver.layout_faults() == no_faults);
    driver.click("play");
}

void click_offer(Driver& driver, const Action& action) {
    const SeatSet rivals = driver.state().rivals_of(driver.state().turn);
    driver.click("trade");
    draft(driver, action.terms);
    for (const Seat rival : rivals - action.to) driver.click(fmt::format("ask.{}", index(rival)));
    driver.click("offer");
}

/// Does with the mouse what the engine calls `action`.
void click_action(Driver& driver, const Action& action) {
    const auto own = [seat = index(driver.match().pending().seat)](const char* id) {
        return fmt::format("{}.{}", id, seat);
    };
    switch (action.verb) {
        case Verb::build_road: return place(driver, "build.road", "edge." + name_of(action.edge));
        case Verb::build_settlement:
            return place(driver, "build.settlement", "corner." + name_of(action.corner));
        case Verb::build_city: return place(driver, "build.city", "corner." + name_of(action.corner));
        case Verb::buy_development: return driver.click("buy");
        case Verb::play_knight: return play_card(driver, Development::knight, action);
        case Verb::play_road_building: return play_card(driver, Development::road_building, action);
        case Verb::play_year_of_plenty: return play_card(driver, Development::year_of_plenty, action);
        case Verb::play_monopoly: return play_card(driver, Development::monopoly, action);
        case Verb::discard: pick(driver, "discard", action.terms.give); return driver.click("discard");
        case Verb::move_robber:
            driver.click_target(fmt::format("hex.{},{}", grid[action.hex].at.q, grid[action.hex].at.r));
            if (driver.state().prompt() == Prompt::robber)
                driver.click(fmt::format("victim.{}", index(action.other)));
            return;
        case Verb::bank_trade:
            driver.click("trade");
            draft(driver, action.terms);
            return driver.click("bank");
        case Verb::offer: return click_offer(driver, action);
        case Verb::accept: return driver.click(own("accept"));
        case Verb::reject: return driver.click(own("reject"));
        case Verb::counter:
            driver.click(own("counter"));
            draft(driver, action.terms);
            return driver.click("send");
        case Verb::confirm: return driver.click(fmt::format("confirm.{}", index(action.other)));
        default: return driver.click(name_in(verb_names, action.verb));
    }
}

/// Clicks, for every seat, what a Medium bot would choose, and checks that the engine gets exactly that.
std::set<Verb> play_to_the_end(Driver& driver) {
    std::set<Verb> used;
    for (driver.settle(); !driver.session().over(); driver.settle()) {
        REQUIRE(driver.layout_faults() == no_faults);
        if (driver.find("curtain") != nullptr) {
            driver.show_hand();
            continue;
        }
        if (driver.find("bank") != nullptr) {
            driver.click("back");
            continue;
        }
        const Match<Game>& match = driver.match();
        Action action =
            decide(match.rules(), match.view(), match.memory(), match.brief(Level::medium, 7)).action;
        if (action.verb == Verb::offer && action.to.empty())
            action.to = match.state().rivals_of(match.state().turn);
        const std::size_t step = match.log().size();
        INFO(name_in(verb_names, action.verb));
        click_action(driver, action);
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

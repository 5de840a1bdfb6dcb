// Each panel of a game in play, from a position.
#include <fmt/core.h>

#include "app/layout_faults.hpp"
#include "app/monopoly/driver.hpp"
#include "monopoly/art/layout.hpp"
#include "monopoly/rules/edition.hpp"
#include "parlor/monopoly/rules.hpp"
#include "scene/motion.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using app::no_faults;

namespace {

constexpr std::string_view declines_square_6 = R"(["roll", {"dice": [2, 4]}, "decline"])";

glm::vec2 pixel_of(const Driver& driver, Square square) {
    return driver.shell.camera().pixel_of(scene::above(layout::centre(square)));
}

}  // namespace

TEST_CASE("a deed for sale shows every rent, and a disabled Buy says why") {
    Driver driver(deals.staged("human,human",
                               R"({"players": [{"cash": 50}, {}], "deeds": {"5": {"owner": 0}}})",
                               R"(["roll", {"dice": [2, 4]}])"));
    for (const char* sum : {"$6", "$12", "$30", "$90", "$270", "$550"}) CHECK(driver.shows(sum));
    CHECK_FALSE(driver.shows("$400"));
    driver.point_at(driver.find("buy")->rect.centre());
    CHECK(driver.shows("You do not have the cash for this deed."));

    driver.play({"raise", "buy"});
    CHECK(driver.state().owner(6) == seat_at(0));
    CHECK(driver.player(0).cash == 50);
}

TEST_CASE("hovering finds the right deed after an orbit, a pan and a zoom, at any scale") {
    Driver driver(deals.seeded("human,human", 1));
    driver.resize(GENERATE(glm::ivec2{1280, 720}, glm::ivec2{2560, 1440}));
    const glm::vec2 middle = driver.shell.camera().pixel_of({});
    driver.drag(ui::Button::left, middle, middle + glm::vec2{170, -30});
    driver.drag(ui::Button::right, middle, middle + glm::vec2{10, 10});
    driver.shell.surface().queue(ui::WheelTurned{-2});
    driver.settle();
    CHECK(driver.shell.camera().goal().yaw < -20);
    CHECK(driver.shell.camera().goal().zoom < 0.8F);

    driver.point_at(pixel_of(driver, 12));
    CHECK(driver.shows("Wind Mill"));
    CHECK(driver.shows("4 × the roll"));
    CHECK(driver.shows("10 × the roll"));
    driver.point_at(pixel_of(driver, 34));
    CHECK(driver.shows("Pearl Parade"));
    CHECK_FALSE(driver.shows("Wind Mill"));
}

TEST_CASE("clicking one's own street opens the manager, which builds, sells and mortgages") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})"));
    driver.click_pixel(pixel_of(driver, 3));
    driver.click("build.1");
    CHECK_THAT(driver.refusal("build.1"), mentions("Build evenly"));
    CHECK_THAT(driver.refusal("mortgage.3"), mentions("Sell this group's buildings"));
    // No waiting in between: the falling house must not swallow a click.
    for (const char* id :
         {"build.3", "build.3", "sell_building.3", "sell_all.1", "mortgage.1", "unmortgage.1"})
        driver.click(id);
    CHECK(driver.player(0).cash == 1500 - 150 + 75 + 30 - 33);
}

TEST_CASE("quick raises bid over the high bid, and a maximum bid goes only as far as it must") {
    Driver driver(deals.staged("human,human", R"({"round": 1})", declines_square_6, "official"));
    driver.play({"bid+50"});
    CHECK(driver.shows("$50 by Amber"));
    driver.type("amount", U"130");
    driver.play({"bid_up_to"});
    CHECK(driver.shows("$60 by Skye"));
    CHECK(driver.find("amount")->text == "$100");

    SECTION("it answers a raise within its limit") {
        driver.play({"bid+50", "pass"});
        CHECK(driver.state().owner(6) == seat_at(1));
        CHECK(driver.player(1).cash == 1500 - 120);
    }
    SECTION("it goes on in a game that is saved and loaded") {
        Driver resumed(SavedGame(driver.session().clone()).load_file());
        resumed.play({"bid+50", "pass"});
        CHECK(resumed.player(1).cash == 1500 - 120);
    }
    SECTION("undo cancels it") {
        driver.play({"undo"});
        CHECK(driver.shows("$50 by Amber"));
    }
    SECTION("it passes beyond its limit") {
        driver.play({"bid+100"});
        CHECK(driver.state().owner(6) == seat_at(0));
        CHECK(driver.player(0).cash == 1500 - 160);
    }
}

TEST_CASE("an auction passes for a person only when they could not raise a bid") {
    const bool has_a_deed = GENERATE(false, true);
    Driver driver(deals.staged("human,human",
                               has_a_deed ? R"({"players": [{}, {"cash": 5}], "deeds": {"5": {"owner": 1}}})"
                                          : R"({"players": [{}, {"cash": 5}]})",
                               declines_square_6, "official"));
    driver.play({"bid+10"});
    CHECK(prompt(driver.state()) == (has_a_deed ? Prompt::bid : Prompt::end_turn));
}

TEST_CASE("a trade is offered, countered and accepted on one panel, and its mortgage lifted") {
    Driver driver(deals.staged(
        "human,human",
        R"({"players": [{}, {"jail_cards": 1}], "deeds": {"5": {"owner": 1, "mortgaged": true}}})"));
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.play({"trade", "trade.deed.5", "get.jail_cards.more"});
    CHECK(driver.refusal("offer") == "Both sides must give something.");
    driver.play({"give.cash+100", "offer"});
    CHECK(driver.shows("Amber gives $100. Amber pays $10 in mortgage fees."));
    driver.press(ui::Key::enter);
    CHECK(prompt(driver.state()) == Prompt::trade);

    driver.play({"trade", "peek", "peek", "get.cash+10", "counter", "accept", "lift.5", "done"});
    CHECK(driver.player(0).cash == 1500 - 110 - 10 - 100);
    CHECK(driver.state().jail_cards(seat_at(0)) == 1);
    CHECK(driver.state().mortgaged.empty());
    CHECK(driver.can_click("roll"));
}

TEST_CASE("an offer leaves the board in sight, and says who completes a group by it") {
    Driver driver(deals.staged("human,human",
                               R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 1}, "5": {"owner": 1}}})"));
    driver.play({"trade", "trade.deed.3", "give.cash+100", "offer"});
    CHECK(driver.find("give.cash") == nullptr);
    CHECK(app::board_faults_of(driver.shell) == no_faults);
    CHECK(driver.shows("Amber gives $100. Amber completes the Slate group."));
    driver.click_pixel(pixel_of(driver, 5));
    CHECK(driver.find("manager.close") == nullptr);

    SECTION("a counter that is dropped changes nothing") {
        driver.play({"trade", "get.cash+100"});
        CHECK(driver.find("accept") == nullptr);
        driver.press(ui::Key::escape);
        driver.play({"accept"});
        CHECK(driver.player(1).cash == 1600);
    }
    SECTION("after the last counter, only an answer is left") {
        driver.play({"trade", "get.cash+100", "counter", "trade", "give.cash-10", "counter", "trade",
                     "get.cash+1", "counter"});
        CHECK_THAT(driver.refusal("trade"), mentions("Accept or reject"));
        driver.play({"accept"});
        CHECK(driver.player(1).cash == 1691);
    }
}

TEST_CASE("a rejected offer comes back to be sweetened") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"5": {"owner": 1}}})"));
    driver.play({"trade", "trade.deed.5", "give.cash+100", "offer", "reject", "trade", "give.cash+100",
                 "offer", "accept"});
    CHECK(driver.player(1).cash == 1700);
}

TEST_CASE("raise it for me covers a debt, and the log explains the sum") {
    Driver driver(deals.staged("human,human", R"({"players": [{"cash": 10, "square": 34}, {}],
        "deeds": {"5": {"owner": 0}, "37": {"owner": 1}, "39": {"owner": 1}}})",
                               R"(["roll", {"dice": [2, 3]}])"));
    CHECK(
        driver.shows("Amber owes Skye $100 in rent. That is twice the usual $50, because Skye owns the whole "
                     "Gold group."));
    CHECK_THAT(driver.refusal("declare_bankruptcy"), mentions("You can still raise"));
    driver.point_at(driver.find("raise")->rect.centre());
    CHECK(driver.shows("This mortgages South Ferry."));
    if (GENERATE(false, true)) {
        driver.play({"raise"});
    } else {
        driver.press(ui::Key::enter);
        driver.settle();
    }
    driver.play({"pay_debt"});
    CHECK(driver.player(0).cash == 10);
    CHECK(driver.shows("Amber pays Skye $100 in rent for Lantern Point."));
}

TEST_CASE("jail has a button for each way out") {
    Driver driver(deals.staged("human,human",
                               R"({"players": [{"square": 10, "in_jail": true, "jail_cards": 1}, {}]})"));
    CHECK(driver.find("roll")->text == "Roll for doubles");
    const auto [id, cash] = GENERATE(table<const char*, int>({{"pay_fine", 1450}, {"use_jail_card", 1500}}));
    driver.play({id});
    CHECK_FALSE(driver.player(0).in_jail);
    CHECK(driver.player(0).cash == cash);
}

TEST_CASE("a person's card waits to be read") {
    Driver driver(deals.staged("human,human", R"({"round": 1})", R"(["roll", {"dice": [3, 4]}])"));
    driver.settle();
    const auto held = [&] {
        return std::ranges::count(driver.frame().scene.items, render::Layer::held, &render::Item::layer);
    };
    CHECK(held() == 2);
    driver.play({"continue"});
    CHECK(held() == 0);
}

TEST_CASE("the space bar rolls and skips, but never buys") {
    Driver driver(deals.staged("human,human", R"({"round": 1})", R"(["roll", {"dice": [2, 4]}])"));
    for (int press = 0; press < 3; ++press) driver.press(ui::Key::space);
    CHECK(prompt(driver.state()) == Prompt::buy);
    driver.play({"decline"});
    driver.press(ui::Key::space);
    CHECK(driver.state().turn == seat_at(1));
}

TEST_CASE("resigning asks first") {
    Driver driver(deals.seeded("human,human,human", 1));
    driver.play({"resign", "confirm.no"});
    CHECK_FALSE(driver.player(0).bankrupt());
    driver.play({"resign"});
    driver.click("confirm.yes");
    while (!driver.shows("Amber resigns")) driver.frame();
    CHECK(driver.shows("Leaving the game"));
    CHECK(driver.player(0).bankrupt());
}

TEST_CASE("the second half of a double click does not land on what takes the button's place") {
    const app::ShellOptions at_once{.pace = scene::Pace{.instant = true}};
    SECTION("the rival's Accept") {
        Driver driver(deals.staged("human,human", R"({"deeds": {"5": {"owner": 1}}})"), at_once);
        driver.play({"trade", "trade.deed.5", "give.cash+1"});
        driver.double_click("offer");
        CHECK(prompt(driver.state()) == Prompt::trade);
    }
    SECTION("the next bidder's Pass") {
        Driver driver(deals.staged("human,human", R"({"round": 1})", declines_square_6, "official"), at_once);
        driver.double_click("pass");
        CHECK(prompt(driver.state()) == Prompt::bid);
    }
    SECTION("but the same button counts twice") {
        Driver driver(deals.seeded("human,human", 1), at_once);
        driver.play({"trade"});
        driver.double_click("give.cash+100");
        CHECK(driver.find("give.cash")->text == "$200");
    }
}

TEST_CASE("the largest trade still fits its panel, fees first") {
    std::string deeds;
    for (const Square deed : standard_edition().board.deeds) {
        deeds += fmt::format(R"({}"{}": {{"owner": 0, "mortgaged": true}})", deeds.empty() ? "" : ",", deed);
    }
    Driver driver(deals.staged("human,human", R"({"deeds": {)" + deeds + "}}"));
    driver.play({"trade"});
    for (const Square deed : standard_edition().board.deeds) driver.click(fmt::format("trade.deed.{}", deed));
    CHECK(driver.shows("Skye pays $286 in mortgage fees and completes 8 groups."));
    CHECK(driver.layout_faults() == no_faults);
    CHECK(driver.refusal("trade") == "Make or cancel your offer first.");
}

TEST_CASE("a bot names its price for a deed, and then takes it") {
    Driver driver(deals.staged("human,medium", R"({"deeds": {"5": {"owner": 1}}})"));
    driver.play({"trade", "trade.terms"});
    CHECK(driver.shows("has no terms to offer."));
    CHECK(driver.shows("offer names no deed"));
    driver.play({"trade.deed.5", "trade.terms"});
    CHECK(driver.shows("would agree to these terms"));
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"offer"});
    CHECK(driver.state().owner(5) == seat_at(0));
    CHECK(driver.player(0).cash <= 1300);
}

TEST_CASE("a deed is put into an offer by a click on the board, whoever owns it") {
    Driver driver(deals.staged("human,human,human",
                               R"({"deeds": {"1": {"owner": 0}, "5": {"owner": 1}, "15": {"owner": 2}}})"));
    driver.play({"trade", "trade.deed.5", "peek"});
    for (const Square deed : {1, 15}) driver.click_pixel(pixel_of(driver, deed));
    driver.press(ui::Key::escape);
    driver.play({"offer"});
    CHECK(driver.state().waiting_for<task::Trade>()->offer ==
          Offer{seat_at(0), seat_at(2), {.deeds = {1}}, {.deeds = {15}}});

    // An answer cannot turn to a third player.
    driver.play({"trade", "peek"});
    driver.click_pixel(pixel_of(driver, 5));
    driver.play({"peek"});
    CHECK(driver.refusal("counter") == "Change the terms first.");
    driver.play({"trade.cancel", "accept"});
    CHECK(driver.state().owner(15) == seat_at(0));
}

TEST_CASE("what is built on a group at one go is one line of the log, also after an undo") {
    Driver driver(deals.staged(
        "human,human", R"({"deeds": {"1": {"owner": 0, "houses": 2}, "3": {"owner": 0, "houses": 2}}})"));
    driver.play({"manage", "build.1", "build.3", "build.1", "manager.close"});
    CHECK(driver.shows("Amber builds 2 houses and 1 hotel on the Slate group for $150."));
    CHECK_FALSE(driver.shows("builds a house"));
    driver.play({"undo"});
    CHECK(driver.shows("Amber builds 2 houses on the Slate group for $100."));
    CHECK_FALSE(driver.shows("hotel on"));
}

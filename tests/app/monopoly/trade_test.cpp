#include <fmt/core.h>

#include "app/layout_faults.hpp"
#include "app/monopoly/driver.hpp"
#include "parlor/monopoly/rules.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using app::no_faults;

TEST_CASE("a trade is offered, countered and accepted, and its mortgage lifted") {
    Driver driver(deals.staged(
        "human,human",
        R"({"players": [{}, {"jail_cards": 1}], "deeds": {"5": {"owner": 1, "mortgaged": true}}})"));
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.play({"trade", "trade.deed.5", "get.jail_card.0"});
    CHECK(driver.refusal("offer") == "Both sides must give something.");
    driver.play({"give.cash+100", "offer"});
    CHECK(driver.shows("Amber pays $10 interest"));
    driver.press(ui::Key::enter);
    REQUIRE(prompt(driver.state()) == Prompt::trade);

    driver.play({"trade", "get.cash+10", "counter", "accept", "unmortgage.5", "done"});
    CHECK(driver.player(0).cash == 1500 - 110 - 10 - 100);
    CHECK(driver.state().jail_cards(seat_at(0)) == 1);
    CHECK(driver.state().mortgaged.empty());
    CHECK(driver.can_click("roll"));
}

TEST_CASE("a draft and an offer leave the board in sight, and say what they complete and break up") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 1},
                                                            "37": {"owner": 1}, "39": {"owner": 1}}})"));
    driver.play({"trade", "trade.deed.3", "trade.deed.39"});
    for (const char* id : {"give.cash+100", "offer"}) {
        driver.play({id});
        CHECK(app::board_faults_of(driver.shell) == no_faults);
        CHECK(driver.shows("Amber completes Slate"));
        CHECK(driver.shows("Skye breaks up Gold"));
        CHECK(driver.shows("Face value $460"));
    }
    driver.click_square(37);
    CHECK(driver.find("mortgage.37") == nullptr);

    SECTION("a counter that is dropped changes nothing") {
        driver.play({"trade", "get.cash+100"});
        CHECK(driver.find("accept") == nullptr);
        driver.press(ui::Key::escape);
        driver.play({"accept"});
        CHECK(driver.player(1).cash == 1600);
    }
    SECTION("after the last counter, only an answer is left") {
        driver.play({"trade", "get.cash+100", "counter", "trade", "give.cash-10", "counter", "trade",
                     "get.cash+100", "counter"});
        CHECK_THAT(driver.refusal("trade"), mentions("Accept or reject"));
        driver.play({"accept"});
        CHECK(driver.player(1).cash == 1790);
    }
}

TEST_CASE("a click on the table takes a card back out of a draft") {
    Driver driver(deals.staged("human,human", R"({"players": [{"jail_cards": 1}, {}],
        "deeds": {"1": {"owner": 0}, "5": {"owner": 1}, "15": {"owner": 1}}})"));
    driver.play({"trade", "trade.deed.1", "trade.deed.5", "trade.deed.15", "give.cash+100",
                 "give.jail_card.0", "deal.deed.5", "deal.give.cash", "deal.give.jail_card.0", "offer"});
    CHECK(driver.state().waiting_for<task::Trade>()->offer ==
          Offer{seat_at(0), seat_at(1), {.deeds = {1}}, {.deeds = {15}}});
}

TEST_CASE("a rejected offer comes back to be sweetened") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"5": {"owner": 1}}})"));
    driver.play({"trade", "trade.deed.5", "give.cash+100", "offer", "reject", "trade", "give.cash+100",
                 "offer", "accept"});
    CHECK(driver.player(1).cash == 1700);
}

TEST_CASE("the largest trade still fits its tray") {
    std::string deeds;
    for (const Square deed : standard_edition().board.deeds)
        deeds += fmt::format(R"({}"{}": {{"owner": 0, "mortgaged": true}})", deeds.empty() ? "" : ",", deed);
    Driver driver(deals.staged("human,human", R"({"deeds": {)" + deeds + "}}"));
    driver.play({"trade"});
    for (const Square deed : standard_edition().board.deeds) driver.click(fmt::format("trade.deed.{}", deed));
    CHECK(driver.shows("Skye completes 8 groups"));
    CHECK(driver.shows("Skye pays $286 interest"));
    CHECK(driver.layout_faults() == no_faults);
    CHECK(driver.find("roll") == nullptr);
}

TEST_CASE("a bot names its price for a deed, and then takes it") {
    Driver driver(deals.staged("human,medium", R"({"deeds": {"5": {"owner": 1}}})"));
    driver.play({"trade", "trade.terms"});
    CHECK(driver.shows("I have no terms to offer."));
    CHECK(driver.shows("offer names no deed"));
    driver.play({"trade.deed.5", "trade.terms"});
    CHECK(driver.shows("would agree to these terms"));
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"offer"});
    CHECK(driver.state().owner(5) == seat_at(0));
    CHECK(driver.player(0).cash <= 1300);
}

TEST_CASE("a bot says why it refuses, until the person moves on") {
    Driver driver(deals.staged("human,easy", R"({"deeds": {"5": {"owner": 1}}})"));
    driver.play({"trade", "trade.deed.5", "give.cash+10", "offer"});
    CHECK(driver.shows("No deal. That offers $10 for a face value of $200."));
    driver.play({"trade"});
    CHECK(driver.shows("No deal."));
    driver.play({"trade.cancel", "roll"});
    CHECK_FALSE(driver.shows("No deal."));
}

TEST_CASE("a bot's refusal of a counter stays in sight while the bot goes on with its turn") {
    Driver driver(
        deals.staged("human,easy", R"({"turn": 1, "deeds": {"5": {"owner": 0}}})",
                     R"([{"type": "offer", "to": 0, "give": {"cash": 9}, "get": {"deeds": [5]}}])"));
    driver.play({"trade"});
    driver.type("get.cash", U"1500");
    driver.click("counter");
    while (driver.session().progress().throws == 0 && !driver.can_click("accept")) driver.frame();
    CHECK(driver.shows("No deal."));
}

TEST_CASE("a deed is put into an offer by a click on the board, whoever owns it") {
    Driver driver(deals.staged("human,human,human",
                               R"({"deeds": {"1": {"owner": 0}, "5": {"owner": 1}, "15": {"owner": 2}}})"));
    driver.click_square(5);
    driver.play({"trade.for"});
    CHECK(driver.can_click("deal.deed.5"));
    for (const Square deed : {1, 15}) driver.click_square(deed);
    driver.play({"offer"});
    CHECK(driver.state().waiting_for<task::Trade>()->offer ==
          Offer{seat_at(0), seat_at(2), {.deeds = {1}}, {.deeds = {15}}});

    // An answer cannot turn to a third player.
    driver.play({"trade"});
    driver.click_square(5);
    CHECK(driver.refusal("counter") == "Change the terms first.");
    driver.play({"trade.cancel", "accept"});
    CHECK(driver.state().owner(15) == seat_at(0));
}

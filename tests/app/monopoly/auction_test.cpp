#include "app/monopoly/driver.hpp"
#include "parlor/monopoly/rules.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
using namespace parlor::monopoly;

namespace {

void bid(Driver& driver, std::u32string_view sum) {
    driver.type("amount", sum);
    driver.play({"bid"});
}

}  // namespace

TEST_CASE("an auction shows the deed and the high bid, and its main button raises by a step") {
    Driver driver(deals.staged("human,human,human", "{}", declines_square_6, "official"));
    CHECK(driver.shows("Net Loft"));
    CHECK(driver.shows("No bids yet"));
    CHECK(driver.find("raise") == nullptr);
    driver.play({"bid", "amount+10", "amount+10", "amount-10", "bid"});
    CHECK(driver.shows("$30"));
    CHECK(driver.shows("by Skye"));
    CHECK(driver.find("bid")->text == "Bid $40");
    driver.play({"pass", "pass"});
    CHECK(driver.state().owner(6) == seat_at(1));
    CHECK(driver.player(1).cash == 1470);
}

TEST_CASE("a maximum bid goes only as far as it must") {
    Driver driver(deals.staged("human,human", R"({"round": 1})", declines_square_6, "official"));
    bid(driver, U"50");
    CHECK(driver.shows("by Amber"));
    driver.type("amount", U"130");
    driver.play({"bid_up_to"});
    CHECK(driver.shows("$60"));
    CHECK(driver.shows("by Skye"));
    CHECK(driver.find("amount")->text == "$70");

    SECTION("it answers a raise within its limit") {
        bid(driver, U"110");
        driver.play({"pass"});
        CHECK(driver.state().owner(6) == seat_at(1));
        CHECK(driver.player(1).cash == 1500 - 120);
    }
    SECTION("it goes on in a game that is saved and loaded") {
        Driver resumed(SavedGame(driver.session().clone()).load_file());
        bid(resumed, U"110");
        resumed.play({"pass"});
        CHECK(resumed.player(1).cash == 1500 - 120);
    }
    SECTION("undo cancels it") {
        driver.play({"undo"});
        CHECK(driver.shows("by Amber"));
    }
    SECTION("it passes beyond its limit") {
        bid(driver, U"160");
        CHECK(driver.state().owner(6) == seat_at(0));
        CHECK(driver.player(0).cash == 1500 - 160);
    }
}

TEST_CASE("an auction passes for a person only when they could not raise a bid, and raises it otherwise") {
    const bool has_a_deed = GENERATE(false, true);
    Driver driver(deals.staged("human,human",
                               has_a_deed ? R"({"players": [{}, {"cash": 5}], "deeds": {"5": {"owner": 1}}})"
                                          : R"({"players": [{}, {"cash": 5}]})",
                               declines_square_6, "official"));
    driver.play({"bid"});
    REQUIRE(prompt(driver.state()) == (has_a_deed ? Prompt::bid : Prompt::end_turn));
    if (!has_a_deed) return;
    driver.play({"raise", "bid", "pass"});
    CHECK(driver.state().owner(6) == seat_at(1));
    CHECK(driver.player(1).cash == 5 + 100 - 11);
}

TEST_CASE("an auction stays in sight, without its controls, while only bots bid") {
    Driver driver(deals.staged("human,medium,easy", "{}", declines_square_6, "official"));
    driver.click("pass");
    bool high_bid_seen = false;
    while (driver.state().owner(6) == Seat::none) {
        driver.frame();
        if (!driver.shows("by Skye")) continue;
        high_bid_seen = true;
        CHECK(driver.find("bid") == nullptr);
        CHECK(driver.layout_faults() == app::no_faults);
    }
    CHECK(high_bid_seen);
}

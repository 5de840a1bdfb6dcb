// Numbers typed into fields, and the buttons that use them.
#include "app/monopoly/driver.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using app::no_faults;
using ui::Key;

namespace {

/// A letter a frame, and with no Enter after it.
void start_typing(Driver& driver, std::string_view id, std::u32string_view text) {
    driver.click(id);
    driver.press_with(Key::control, Key::a);
    driver.press(Key::backspace);
    for (const char32_t letter : text) driver.send({ui::Typed{letter}});
}

void click_even_if_off(Driver& driver, std::string_view id) {
    driver.click_pixel(driver.find(id)->rect.centre());
    driver.settle();
}

}  // namespace

TEST_CASE("a sum is read as people write it") {
    const auto [typed, cash] = GENERATE(table<std::u32string, int>({{U"2.000", 2000},
                                                                    {U"1500,00", 1500},
                                                                    {U"2k", 2000},
                                                                    {U"1.5K", 1500},
                                                                    {U" $ 2,500.00 ", 2500},
                                                                    {U"2.500,00 €", 2500},
                                                                    {U"12\u202F000", 12'000},
                                                                    {U"12\u00A0000", 12'000},
                                                                    {U"3’000", 3000}}));
    Driver driver;
    driver.play({"new.monopoly", "starter.1"});
    driver.type("option.starting_cash", U"700");
    start_typing(driver, "option.starting_cash", typed);
    driver.click("start");
    CHECK(driver.player(0).cash == cash);
}

TEST_CASE("a refused sum says why, holds up the button that would use it, and leaves the old sum") {
    const auto [typed, cause] = GENERATE(
        table<std::u32string, std::string>({{U"2", "Enter a number from 100 to 50,000."},
                                            {U"99,999", "Enter a number from 100 to 50,000."},
                                            {U"-700", "Enter a number from 100 to 50,000."},
                                            {U"50000000000000000000", "Enter a number from 100 to 50,000."},
                                            {U"700,50", "That is not a whole number."},
                                            {U"7000,0000", "The separators are unclear"},
                                            {U"700x", "That is not a number."},
                                            {U"", "Enter a number."}}));
    Driver driver;
    driver.play({"new.monopoly"});
    driver.type("option.starting_cash", U"900");
    start_typing(driver, "option.starting_cash", typed);
    if (GENERATE(false, true)) driver.press(Key::enter);
    click_even_if_off(driver, "start");
    driver.press(Key::enter);
    driver.point_at({});
    CHECK(driver.shows(cause));
    CHECK_THAT(driver.refusal("start"), mentions(cause));
    CHECK(driver.layout_faults() == no_faults);

    driver.click("option.starting_cash");
    driver.press(Key::escape);
    CHECK(driver.find("option.starting_cash")->text == "$900");
    CHECK(driver.can_click("start"));
}

TEST_CASE("no bid is made, left or raised for on a refused sum, and the next bidder does not see it") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"5": {"owner": 0}, "15": {"owner": 1}}})",
                               R"(["roll", {"dice": [2, 4]}, "decline"])", "official"));
    driver.settle();
    const std::size_t steps = driver.session().steps();
    driver.type("amount", U"1510");
    start_typing(driver, "amount", U"130");
    CHECK(driver.find("bid")->text == "Bid $130");
    for (const char32_t letter : {U',', U'5'}) driver.send({ui::Typed{letter}});
    for (const char* id : {"bid", "bid_up_to", "raise"}) {
        CHECK(driver.refusal(id) == "That is not a whole number.");
        click_even_if_off(driver, id);
    }
    CHECK(driver.session().steps() == steps);
    CHECK(driver.find("bid")->text == "Bid $1,510");

    SECTION("a step goes on from the old sum") {
        driver.play({"amount-10", "bid"});
        CHECK(driver.shows("by Amber"));
        CHECK(driver.find("amount")->text == "$1,501");
    }
    SECTION("a pass takes the text away") {
        driver.play({"pass"});
        CHECK(driver.find("amount")->text == "$10");
        CHECK(driver.can_click("bid"));
    }
}

TEST_CASE("a refused sum in a trade changes neither side, and no offer is made with it") {
    Driver driver(deals.staged("human,easy", R"({"deeds": {"5": {"owner": 0}, "15": {"owner": 1}}})"));
    driver.settle();
    driver.play({"trade", "trade.deed.5", "trade.deed.15", "get.cash+100"});
    start_typing(driver, "give.cash", U"2k");
    driver.press(Key::enter);
    CHECK(driver.find("get.cash")->text == "$100");
    for (const char* id : {"offer", "trade.terms"})
        CHECK(driver.refusal(id) == "Enter a number from 0 to 1,500.");
    CHECK(driver.layout_faults() == no_faults);

    SECTION("a good sum takes the cash off the other side") {
        driver.type("give.cash", U"1.200");
        CHECK(driver.find("give.cash")->text == "$1,200");
        CHECK(driver.find("get.cash")->text == "$0");
        CHECK(driver.can_click("offer"));
    }
    SECTION("Clear clears it") {
        driver.play({"trade.clear"});
        CHECK(driver.find("give.cash")->text == "$0");
    }
}

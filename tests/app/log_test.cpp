// The log: how it scrolls, and how it and the recap tell buildings and the end of a game.
#include <fmt/core.h>

#include "app/monopoly/driver.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using app::no_faults;

namespace {

/// The lines in the lowest part of the log, each with its place above the log's bottom.
std::vector<std::string> lines_in_sight(Driver& driver) {
    const ui::Rect bar = driver.find("log.bar")->rect;
    std::vector<std::string> lines;
    for (const ui::Label& label : ui::drawn(driver.shell.kit()).labels) {
        if (!label.floating && label.rect.x > 950 && label.rect.y > bar.bottom() - 100 &&
            label.rect.y < bar.bottom())
            lines.push_back(fmt::format("{} at {:.0f}", label.text, bar.bottom() - label.rect.y));
    }
    return lines;
}

void play_steps(Driver& driver, std::size_t count) {
    const std::size_t goal = driver.session().steps() + count;
    driver.press(ui::Key::p);
    while (driver.session().steps() < goal) {
        REQUIRE_FALSE(driver.session().over());
        driver.frame(5);
    }
    // At a throw, the action card is at its lowest.
    while (driver.session().pending().kind != Pending::Kind::dice) driver.frame(5);
    driver.press(ui::Key::p);
}

}  // namespace

TEST_CASE("the log holds still while it is scrolled back, and follows again from its end") {
    std::unique_ptr<Session> game =
        app::Deals{"monopoly", "starting_cash=50000"}.seeded("easy,easy,easy,easy", 1);
    take_steps(*game, 200);
    Driver driver(std::move(game));
    driver.press(ui::Key::p);
    driver.press(ui::Key::l);
    driver.point_at({1100, 400});
    driver.turn_wheel(3);
    const std::vector<std::string> read = lines_in_sight(driver);
    REQUIRE(read.size() > 1);
    CHECK(driver.layout_faults() == no_faults);
    // More turns than the log keeps.
    play_steps(driver, 1000);
    CHECK(lines_in_sight(driver) == read);

    if (GENERATE(false, true)) {
        driver.click("log.latest");
    } else {
        driver.turn_wheel(-10'000);
    }
    const std::vector<std::string> latest = lines_in_sight(driver);
    CHECK(latest != read);
    play_steps(driver, 20);
    const std::vector<std::string> followed = lines_in_sight(driver);
    CHECK(followed != latest);
    CHECK(driver.find("log.latest") == nullptr);
    driver.point_at({1100, 400});
    driver.turn_wheel(-10'000);
    CHECK(lines_in_sight(driver) == followed);
}

TEST_CASE("building straight to two hotels is told as two hotels, in the log and in the recap") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"1": {"owner": 1}, "3": {"owner": 1}}})",
                               R"(["roll", {"dice": [4, 6]}, "end_turn", "roll", {"dice": [4, 6]}])"));
    driver.settle();
    driver.play({"manage"});
    for (int level = 0; level < 4; ++level) driver.play({"build.1", "build.3"});
    driver.play({"manager.close"});
    CHECK(driver.log_tells("Skye builds 2 hotels on the Slate group for $400."));
    driver.play({"end_turn"});
    CHECK(driver.shows("Skye built 2 hotels on Slate. Skye is $400 down."));
}

TEST_CASE("the recap tells sold hotels from sold houses") {
    const auto [sales, told] = GENERATE(table<std::string, std::string>(
        {{R"({"type": "sell_all", "square": 1})", "Skye sold 2 hotels on Slate"},
         {R"({"type": "sell_building", "square": 1})", "Skye sold 1 hotel on Slate"},
         {R"({"type": "sell_building", "square": 1}, {"type": "sell_building", "square": 3},
             {"type": "sell_building", "square": 3})",
          "Skye sold 1 house and 2 hotels on Slate"}}));
    Driver driver(deals.staged(
        "human,human", R"({"deeds": {"1": {"owner": 1, "hotel": true}, "3": {"owner": 1, "hotel": true}}})",
        fmt::format(R"(["roll", {{"dice": [4, 6]}}, "end_turn", "roll", {{"dice": [4, 6]}}, {}, "end_turn"])",
                    sales)));
    driver.settle();
    CHECK(driver.shows(told));
}

TEST_CASE("Raise it for me names the hotels that it would sell") {
    Driver driver(deals.staged("human,human",
                               R"({"players": [{"cash": 0}, {}],
                                   "deeds": {"1": {"owner": 0, "hotel": true}, "3": {"owner": 0, "hotel": true}}})",
                               R"(["roll", {"dice": [2, 3]}])"));
    driver.settle();
    driver.point_at(driver.find("raise")->rect.centre());
    CHECK(driver.shows("This sells 2 hotels."));
}

TEST_CASE("only bots that no round limit will stop are said to end in a stalemate") {
    SECTION("the limit") {
        Driver driver(app::Deals{"monopoly", "round_limit=1200"}.staged(
            "human,human", R"({"round": 1200, "turn": 1})", R"(["roll", {"dice": [4, 6]}])"));
        driver.settle();
        driver.play({"end_turn"});
        CHECK(driver.shows("is the richest after the last round"));
    }
    SECTION("people who stop") {
        Driver driver(app::Deals{"monopoly", GENERATE("round_limit=0", "round_limit=1200")}.staged(
            "human,easy", R"({"round": 1100})"));
        driver.settle();
        driver.play({"menu", "end_now", "confirm.yes"});
        CHECK(driver.shows("when the game is ended early"));
    }
    SECTION("bots") {
        Driver driver(deals.staged("easy,easy", R"({"round": 1001})"));
        driver.settle();
        CHECK(driver.shows("when the stalemate is stopped"));
    }
}

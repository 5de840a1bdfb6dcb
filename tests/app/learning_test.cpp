// How to play, the first-time tips and the recap.
#include <fmt/core.h>

#include "app/catan/driver.hpp"
#include "app/monopoly/driver.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using app::no_faults;

TEST_CASE("how to play opens from the menu, the setup screen and the table, and holds the game") {
    const std::string game = GENERATE("monopoly", "catan");
    app::Driver driver;
    driver.play({"help." + game});
    CHECK(driver.shows(game == "catan" ? "How to play Magpie Isle" : "How to play Lantern Quay"));
    int pages = 0;
    for (; driver.find(fmt::format("help.{}", pages)) != nullptr; ++pages) {
        driver.play({fmt::format("help.{}", pages)});
        CHECK(driver.layout_faults() == no_faults);
    }
    CHECK(pages > 2);
    CHECK(driver.shows("F11"));
    driver.play({"help.done", "new." + game, "help", "help.done", "back"});

    driver.click("watch." + game);
    driver.press(ui::Key::f1);
    const std::size_t steps = driver.session().steps();
    driver.settle();
    CHECK(driver.can_click("help.done"));
    CHECK(driver.session().steps() == steps);
    driver.press(ui::Key::escape);
    for (int frame = 0; frame < 100; ++frame) driver.frame(0.5F);
    CHECK(driver.session().steps() > steps);
}

TEST_CASE("how to play tells the rules in force") {
    app::Driver driver;
    driver.play({"new.monopoly", "help", "help.1"});
    CHECK(driver.shows("leave it with the Bank"));
    CHECK_FALSE(driver.shows("send it to auction"));
    driver.play({"help.done", "option.auctions", "help", "help.1"});
    CHECK(driver.shows("send it to auction"));

    driver.play({"help.done", "back", "new.catan", "option.points_to_win.more", "help"});
    CHECK(driver.shows("Reach 11 points"));
}

TEST_CASE("a dismissed tip stays away, until the settings bring the tips back") {
    const ScratchFolder folder;
    std::optional<app::Driver> driver;
    const auto launch = [&] {
        driver.emplace(
            monopoly::deals.staged("human,easy", R"({"round": 1})", R"(["roll", {"dice": [1, 2]}])"),
            app::ShellOptions{.settings = folder / "settings.json"});
        driver->settle();
    };
    constexpr const char* buying = "nearly every deed is worth buying";
    launch();
    CHECK(driver->shows(buying));
    CHECK(driver->layout_faults() == no_faults);
    driver->play({"tip.seen"});
    launch();
    CHECK_FALSE(driver->shows(buying));
    driver->play({"buy", "tip.off"});
    launch();
    CHECK(driver->find("tip.seen") == nullptr);
    driver->play({"menu", "settings", "tips", "settings.done"});
    CHECK(driver->shows(buying));
}

TEST_CASE("a tip that is ignored three times goes away by itself") {
    catan::Driver driver(catan::deals.seeded("human,human,human", 1));
    for (int settlement = 0; settlement < 4; ++settlement) {
        driver.settle();
        CHECK(driver.shows("Look for many pips") == (settlement < 3));
        for (int piece = 0; piece < 2; ++piece) {
            driver.click_pixel(ui::drawn(driver.shell.kit()).targets.at(0).pixel);
            driver.settle();
        }
    }
}

TEST_CASE("the recap tells what changed since a person's last turn, until they move or close it") {
    monopoly::Driver driver(monopoly::deals.staged(
        "human,easy", R"({"deeds": {"5": {"owner": 0}}})",
        R"(["roll", {"dice": [4, 6]}, "end_turn", "roll", {"dice": [1, 1]}, {"card": "gain_200"},
            "roll", {"dice": [1, 2]}, "end_turn"])"));
    driver.settle();
    const auto& seats = driver.session().setup().seats;
    CHECK(driver.shows("Since your last turn"));
    CHECK(driver.shows(seats[0].name + " is $25 up."));
    CHECK(driver.shows(seats[1].name + " is $175 up."));
    CHECK(driver.layout_faults() == no_faults);
    driver.play({GENERATE("roll", "recap.close")});
    CHECK_FALSE(driver.shows("Since your last turn"));
}

TEST_CASE("the island's recap counts a bot's new pieces and cards, and names none of the cards") {
    catan::Driver driver(catan::deals.staged(
        "human,easy,easy", catan::around_the_eight(R"("hands": [[0,0,0,0,0],[0,0,0,0,0],[0,0,1,3,4]])"),
        R"(["roll", {"dice": [1, 1]}, "end_turn", "roll", {"dice": [1, 1]}, "end_turn", "roll", {"dice": [1, 1]},
            {"type": "build_city", "corner": "0,1,N"}, "buy_development", {"card": "victory_point"}, "end_turn"])"));
    driver.settle();
    CHECK(driver.shows(" built 1 city."));
    CHECK(driver.shows(" now has 2 points showing and 1 more Fortune card."));
}

TEST_CASE("with only people playing, the recap comes with the curtain, and names no hidden card") {
    catan::Driver driver(catan::deals.staged(
        "human,human,human", catan::around_the_eight(R"("hands": [[0,0,0,0,0],[0,0,0,0,0],[0,0,1,1,1]])"),
        R"(["roll", {"dice": [1, 1]}, "end_turn", "roll", {"dice": [1, 1]}, "end_turn", "roll", {"dice": [1, 1]},
            "buy_development", {"card": "victory_point"}, "end_turn"])"));
    driver.settle();
    for (const bool lifted : {false, true}) {
        if (lifted) driver.show_hand();
        CHECK(driver.shows("Since your last turn"));
        CHECK(driver.shows(" now has 1 more Fortune card."));
        CHECK_FALSE(driver.shows("Heirloom"));
    }
}

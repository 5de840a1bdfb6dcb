// What every game's table must do.
#include <fmt/core.h>

#include "app/driver.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

TEST_CASE("a seat passes between a person and a bot in mid-game") {
    Driver driver(Deals{GENERATE("monopoly", "catan")}.seeded("human,human", 1));
    driver.play({"menu", "players"});
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"player.0.level.3", "done"});
    if (driver.can_click("continue")) driver.play({"continue"});
    CHECK(driver.session().setup().seats.front().level == Level::hard);
    CHECK(driver.session().progress().decisions > 0);
    CHECK(driver.session().pending().seat == seat_at(1));

    const Progress before = driver.session().progress();
    driver.play({"menu", "players", "player.1.level.1", "player.0.level.0", "done"});
    CHECK(driver.session().progress().decisions > before.decisions);
    CHECK(driver.session().setup().humans() == SeatSet{seat_at(0)});
}

TEST_CASE("a hint names a move, plays nothing, and can be put away") {
    const auto [game, move] =
        GENERATE(table<const char*, const char*>({{"monopoly", "Roll"}, {"catan", "Settle at"}}));
    const std::string hint = fmt::format("{}  {}", ui::icon::hint, move);
    Driver driver(Deals{game}.seeded("human,easy", 1));
    driver.settle();
    driver.play({"hint"});
    CHECK(driver.shows(hint));
    CHECK(driver.session().progress() == Progress{});
    driver.press(ui::Key::h);
    CHECK_FALSE(driver.shows(hint));
}

TEST_CASE("bots give their reasons") {
    Driver driver(Deals{GENERATE("monopoly", "catan")}.seeded("medium,easy,medium", 1),
                  {.pace = scene::Pace{4}});
    while (!driver.shows("Because ") && driver.session().round() < 3) driver.frame(0.1F);
    CHECK(driver.shows("Because "));
}

TEST_CASE("random clicks and keys never crash a game or leave it with nothing to click") {
    const auto [game, preset] =
        GENERATE(table<const char*, const char*>({{"monopoly", "quick"}, {"catan", "standard"}}));
    Random random(GENERATE(1, 2));
    Driver driver(Deals{game}.seeded("human,human,easy", random.next(), preset),
                  {.pace = scene::Pace{4}, .seed = 1});
    for (int click = 0; click < 1500; ++click) {
        // A dialog takes input from its second frame.
        if (driver.shell.kit().widgets().empty()) driver.frame(0);
        std::vector<std::string> ids;
        for (const ui::Widget& widget : driver.shell.kit().widgets()) {
            const bool ends_play = widget.id == "confirm.yes" || widget.id == "main_menu" ||
                                   widget.id == "menu" || widget.id == "pause" || widget.id == "players";
            // Hard thinks for longer than a test should wait.
            if (widget.id.ends_with("level.3") || widget.id.starts_with("watch.")) continue;
            if (widget.enabled() && widget.id != "quit" && widget.id != "skip_to_result" &&
                (!ends_play || random.below(20) == 0))
                ids.push_back(widget.id);
        }
        REQUIRE_FALSE(ids.empty());
        driver.click(ids.at(random.below(static_cast<int>(ids.size()))));
        if (random.below(8) == 0)
            driver.press(std::array{ui::Key::enter, ui::Key::space, ui::Key::escape}.at(random.below(3)));
        const std::vector<ui::Target>& targets = driver.shell.kit().targets();
        if (!targets.empty())
            driver.click_pixel(targets.at(random.below(static_cast<int>(targets.size()))).pixel);
        if (random.below(8) == 0) driver.click_pixel({random.real(250, 940), random.real(100, 660)});
        for (int frame = 0; frame < 3; ++frame) driver.frame(random.real(0, 0.5F));
    }
}

// A time limit and a goal, as the table shows and runs them.
#include "app/monopoly/driver.hpp"
#include "match/saves/record.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::monopoly;

namespace {

constexpr app::Deals ten_minutes{"monopoly", "time_limit=10 auctions=true"};

double seconds_used(const Driver& driver) {
    return driver.session().clock().seconds();
}

}  // namespace

TEST_CASE(
    "the clock counts frames and the time between them, and asks for a frame only when its text changes") {
    Driver driver(ten_minutes.seeded("human,easy", 1));
    CHECK(driver.shows("10:00"));
    driver.frame(1.25F);
    CHECK(driver.shows("9:59"));
    driver.settle();
    const double to_tick = driver.shell.seconds_to_tick().value();
    CHECK_FALSE(driver.shell.run_clock(to_tick / 2));
    CHECK(driver.shell.run_clock(to_tick / 2 + 0.001));
    CHECK(driver.shell.run_clock(535 - seconds_used(driver)));
    const render::DrawList scene = driver.frame(0).scene;
    CHECK(driver.shows("1:05"));
    CHECK(driver.shell.idle());
    driver.shell.run_clock(1);
    CHECK((driver.frame(0).scene == scene));
    CHECK(driver.shows("1:04"));
}

TEST_CASE("the clock stops during a pause, in menus, under the help and behind the replay") {
    Driver driver(ten_minutes.staged("human,easy", "{}", R"(["roll", {"dice": [4, 6]}])"));
    const auto stands_still = [&] {
        const double before = seconds_used(driver);
        driver.frame(5);
        driver.shell.run_clock(5);
        return seconds_used(driver) == before && !driver.shell.seconds_to_tick();
    };
    CHECK_FALSE(stands_still());
    for (const auto& [in, out] : {std::pair{ui::Key::p, ui::Key::p},
                                  {ui::Key::escape, ui::Key::escape},
                                  {ui::Key::f1, ui::Key::escape}}) {
        driver.press(in);
        CHECK(stands_still());
        driver.press(out);
        CHECK_FALSE(stands_still());
    }
    driver.play({"menu", "replay"});
    driver.press(ui::Key::home);
    CHECK(driver.shows("10:00"));
    CHECK(stands_still());
}

TEST_CASE("the time used is saved as it passes, and on leaving in the middle of a turn") {
    const ScratchFolder folder;
    Driver driver(ten_minutes.seeded("human,easy", 1),
                  {.save = SaveFile(folder / "game.json", false), .library = folder / "games"});
    const auto autosaved = [&] {
        driver.shell.await_disk();
        return open_game(std::array{&driver.session().kind()}, list_games(folder / "games").at(0))
            .session->clock()
            .seconds();
    };
    driver.frame(12);
    driver.frame(3);
    CHECK(autosaved() == 12);
    CHECK(driver.shell.close().empty());
    CHECK(autosaved() == 15);

    Driver later(load_game(std::array{&driver.session().kind()}, folder / "game.json"));
    CHECK(later.shows("9:45"));
}

TEST_CASE("the call of time is announced, and leaves a bid that is being typed alone") {
    Driver driver(ten_minutes.staged("human,human", "{}", declines_square_6));
    driver.settle();
    driver.click("amount");
    driver.press_with(ui::Key::control, ui::Key::a);
    driver.send({ui::Typed{U'7'}});
    driver.shell.run_clock(600);
    driver.frame(0);
    CHECK(driver.can_click("bid"));
    driver.frame(0.5F);
    CHECK(driver.shows("Last round"));
    CHECK(driver.shows("The richest player wins when it ends."));
    driver.send({ui::Typed{U'5'}});
    driver.play({"bid", "pass", "end_turn"});
    CHECK(driver.state().players[driver.state().owner(6)].cash == 1425);
    CHECK(driver.shows("Last round"));
    CHECK(driver.log_tells("Time is up"));
    driver.point_at({1130, 72});
    CHECK(driver.shows("leads, with a net worth of $1,525"));
}

TEST_CASE("a goal is in sight, with each seat's way to it") {
    Driver driver(app::Deals{"monopoly", "net_worth_goal=4000"}.staged(
        "human,easy", R"({"players": [{"cash": 600}, {}], "deeds": {"39": {"owner": 0}}})"));
    CHECK(driver.shows("First to be worth $4,000"));
    driver.point_at({100, 30});
    CHECK(driver.shows("$1,000 of $4,000"));
}

// The focus, the keys, and input at a low frame rate. Whole games by keys are with each game's hot seat.
#include <fmt/core.h>

#include <set>

#include "app/catan/driver.hpp"
#include "app/monopoly/driver.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "ui/focus.hpp"

using namespace parlor;
using app::Driver;
using ui::Key;

namespace {

constexpr std::string_view lands_on_a_deed = R"(["roll", {"dice": [2, 4]}])";
constexpr std::string_view owns_a_group = R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})";

const std::string& focus(Driver& driver) {
    return ui::focus(driver.shell.kit());
}

void press(Driver& driver, std::initializer_list<Key> keys) {
    for (const Key key : keys) driver.press(key);
}

/// Presses that have all come in before the next frame.
void queue(Driver& driver, std::initializer_list<Key> keys) {
    for (const Key key : keys) {
        for (const bool down : {true, false}) driver.shell.surface().queue(ui::KeyChanged{key, down});
    }
}

void queue_click(Driver& driver, glm::vec2 pixel) {
    driver.shell.surface().queue(ui::PointerMoved{pixel});
    for (const bool down : {true, false})
        driver.shell.surface().queue(ui::ButtonChanged{ui::Button::left, down});
}

/// The enabled widgets that a round of Tabs passes by.
std::set<std::string> missed_by_tab(Driver& driver) {
    std::set<std::string> missed;
    for (const ui::Widget& widget : ui::drawn(driver.shell.kit()).widgets) {
        if (widget.enabled()) missed.insert(widget.id);
    }
    for (std::size_t presses = missed.size() + 2; presses > 0; --presses) {
        driver.press(Key::tab);
        missed.erase(focus(driver));
        if (const ui::Widget* widget = driver.find(focus(driver)))
            CHECK(widget->visible.contains(widget->rect.centre()));
    }
    return missed;
}

}  // namespace

TEST_CASE("Tab reaches everything on every screen and dialog, and scrolls it into sight") {
    const ScratchFolder folder;
    const std::string game = GENERATE("monopoly", "catan");
    Driver driver(nullptr, {.seed = 1, .library = folder.path()});
    driver.put_mouse_away();
    for (const std::string& id : std::vector<std::string>{
             "settings",  "settings.done", "help." + game, "help.done", "new." + game, "starter.1",
             "start",     "menu",          "players",      "done",      "menu",        "replay",
             "branch",    "branch.no",     "close",        "menu",      "end_now",     "confirm.yes",
             "main_menu", "library",       "game.0.delete"}) {
        INFO("after " << id);
        driver.play({id});
        CHECK(missed_by_tab(driver).empty());
    }
}

TEST_CASE("Tab goes down a list whose rows are drawn only in sight") {
    const ScratchFolder folder;
    Driver driver(monopoly::deals.seeded("human,human", 1), {.library = folder.path()});
    for (char32_t letter = U'a'; letter < U'j'; ++letter) {
        driver.play({"menu", "save_as"});
        driver.type("name", std::u32string(1, letter));
        driver.shell.await_disk();
    }
    driver.play({"menu", "main_menu", "confirm.yes", "library", "shelf.1"});
    REQUIRE(driver.find("game.8.open") == nullptr);
    for (int presses = 0; presses < 50 && focus(driver) != "game.8.open"; ++presses) driver.press(Key::tab);
    CHECK(focus(driver) == "game.8.open");
}

TEST_CASE("the focus starts on the gold button, is drawn, and goes with a click") {
    monopoly::Driver driver(monopoly::deals.staged("human,human", "{}", lands_on_a_deed));
    driver.settle();
    const std::size_t plain = driver.frame().overlay.vertices.size();
    driver.press(Key::down);
    CHECK(focus(driver) == "buy");
    driver.point_at({640, 2});
    CHECK(driver.frame().overlay.vertices.size() > plain);
    driver.press(Key::up);
    CHECK(focus(driver) == "decline");

    SECTION("Enter presses what has it, and not the gold button") {
        driver.press(Key::enter);
        CHECK(driver.player(0).cash == 1500);
        CHECK(monopoly::prompt(driver.state()) != monopoly::Prompt::buy);
    }
    SECTION("a dialog gives it back") {
        press(driver, {Key::escape, Key::tab});
        CHECK(focus(driver) == "resume");
        driver.press(Key::escape);
        CHECK(focus(driver) == "decline");
    }
    SECTION("Space never presses Buy") {
        press(driver, {Key::down, Key::space});
        CHECK(driver.player(0).cash == 1500);
    }
    SECTION("a click") {
        driver.click_pixel({640, 2});
        CHECK(focus(driver).empty());
    }
}

TEST_CASE("the arrows visit a disabled button, which says why it is off") {
    monopoly::Driver driver(
        monopoly::deals.staged("human,human", R"({"players": [{"cash": 50}, {}]})", lands_on_a_deed));
    driver.focus_on("decline");
    press(driver, {Key::down, Key::enter});
    CHECK(driver.shows("You do not have the cash for this deed."));
    CHECK(driver.player(0).cash == 50);
}

TEST_CASE("the arrows lead to every corner of the island, from any side and at any zoom") {
    catan::Driver driver(catan::deals.seeded("human,human", 1));
    driver.put_mouse_away();
    for (int turn = GENERATE(0, 5); turn > 0; --turn) press(driver, {Key::a, Key::w, Key::plus});
    driver.settle();
    for (const ui::Target& target : std::vector(ui::drawn(driver.shell.kit()).targets)) {
        driver.focus_on(target.id);
        CHECK(driver.shows("in 36 rolls"));
    }
}

TEST_CASE("the focus follows a piece onto the island, and Escape backs out") {
    catan::Driver driver(catan::deals.staged(
        "human,easy,easy", catan::around_the_eight(R"("hands": [[2,2,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])"),
        catan::idle_roll));
    driver.settle();
    driver.focus_on("build.road");
    driver.press(Key::enter);
    CHECK(focus(driver).starts_with("edge."));
    driver.press(Key::escape);
    CHECK(driver.cards(0).size() == 4);
    press(driver, {Key::one, Key::enter});
    CHECK(driver.cards(0).size() == 2);
}

TEST_CASE("the focus goes on from a panel that a key has opened") {
    SECTION("a card") {
        catan::Driver driver(catan::deals.staged(
            "human,easy,easy", catan::around_the_eight(R"("development": [{"knight": 1}, {}, {}])")));
        driver.settle();
        driver.focus_on("hand.knight");
        press(driver, {Key::enter, Key::tab});
        CHECK(focus(driver) == "play");
    }
    SECTION("a trade") {
        Driver driver(monopoly::deals.seeded("human,human", 1));
        driver.settle();
        driver.focus_on("trade");
        press(driver, {Key::enter, Key::tab});
        CHECK(focus(driver) == "trade.with.1");
    }
}

TEST_CASE("the keys visit every square of the quay, and Enter on one's own opens its popover") {
    monopoly::Driver driver(monopoly::deals.staged("human,human", owns_a_group));
    driver.settle();
    driver.press(Key::b);
    for (int presses = 0; presses < 60 && focus(driver) != "square.0"; ++presses)
        driver.press(presses % 2 == 0 ? Key::down : Key::right);
    constexpr std::array along_the_sides{Key::left, Key::up, Key::right, Key::down};
    for (int square = 0; square < 43; ++square) {
        REQUIRE(focus(driver) == fmt::format("square.{}", square % 40));
        if (square == 34) CHECK(driver.shows("Pearl Parade"));
        driver.press(along_the_sides.at(square % 40 / 10));
    }
    driver.press(Key::enter);
    CHECK(driver.can_click("build.3"));
}

TEST_CASE("Y and N buy, decline and bid") {
    monopoly::Driver driver(monopoly::deals.staged("human,human", "{}", lands_on_a_deed, "official"));
    const bool buys = GENERATE(true, false);
    for (const Key key : buys ? std::vector{Key::y} : std::vector{Key::n, Key::y, Key::n}) {
        driver.settle();
        driver.press(key);
    }
    CHECK(driver.player(0).cash == (buys ? 1400 : 1490));
}

TEST_CASE("digits enter real dice") {
    monopoly::Driver driver(monopoly::deals.seeded("human,human", 1));
    driver.play({"menu", "players", "real_dice", "done", "roll"});
    press(driver, {Key::six, Key::six, Key::two, Key::three, Key::enter});
    CHECK(driver.state().dice == Roll::of(2, 3));
}

TEST_CASE("typing on a field edits it and plays nothing, and Tab leaves it") {
    monopoly::Driver driver(
        monopoly::deals.staged("human,human", "{}", R"(["roll", {"dice": [2, 4]}, "decline"])", "official"));
    driver.focus_on("amount");
    for (const auto& [key, digit] : {std::pair{Key::one, U'1'}, {Key::two, U'2'}, {Key::three, U'3'}})
        driver.send({ui::KeyChanged{key, true}, ui::Typed{digit}, ui::KeyChanged{key, false}});
    driver.press(Key::tab);
    CHECK(driver.shows("No bids yet"));
    CHECK(focus(driver) == "bid");
    CHECK(driver.find("bid")->text == "Bid $123");
}

TEST_CASE("a save is named and kept without leaving the keyboard's letters") {
    const ScratchFolder folder;
    Driver driver(monopoly::deals.seeded("human,human", 1), {.library = folder.path()});
    driver.play({"menu", "save_as"});
    driver.send({ui::Typed{U'Я'}, ui::KeyChanged{Key::enter, true}, ui::KeyChanged{Key::enter, false}});
    driver.settle();
    CHECK(std::ranges::count(list_games(folder.path()), "Я", &KeptGame::name) == 1);
}

TEST_CASE("keys move a slider, a switch, a list and the camera") {
    Driver driver(monopoly::deals.seeded("human,human", 1));
    driver.put_mouse_away();
    press(driver, {Key::d, Key::plus});
    CHECK(driver.shell.camera().goal().yaw != 0);
    CHECK(driver.shell.camera().goal().zoom > 1);
    driver.press(Key::v);
    CHECK(driver.shell.camera().goal() == driver.shell.table().extent().home());

    driver.play({"menu", "settings"});
    const float loudness = driver.shell.settings().volumes.music;
    driver.focus_on("volume.music");
    press(driver, {Key::left, Key::left, Key::enter});
    CHECK(driver.shell.settings().volumes.music == Approx(loudness - 0.1));
    driver.focus_on("reduced_motion");
    driver.press(Key::space);
    CHECK(driver.shell.settings().reduced_motion);

    press(driver, {Key::escape, Key::f1});
    for (int page = 0; driver.can_click(fmt::format("help.{}", page)); ++page)
        driver.click(fmt::format("help.{}", page));
    const auto height_of_f11 = [&] {
        return std::ranges::find(ui::drawn(driver.shell.kit()).labels, "F11", &ui::Label::text)->rect.y;
    };
    const float before = height_of_f11();
    driver.press(Key::page_down);
    CHECK(height_of_f11() < before - 100);
    driver.focus_on("help.keys.bar");
    driver.press(Key::home);
    CHECK(height_of_f11() == before);
}

TEST_CASE("the arrows go along the replay's timeline") {
    std::unique_ptr<Session> game = monopoly::deals.seeded("human,human", 1);
    take_steps(*game, 400);
    Driver driver(std::move(game));
    driver.play({"menu", "replay"});
    driver.focus_on("timeline");
    press(driver, {Key::home, Key::right, Key::right});
    const std::size_t there = driver.shell.table().status().steps;
    CHECK(there > 8);
    press(driver, {Key::enter, Key::left});
    CHECK(driver.shell.table().status().steps < there);
    CHECK(driver.shell.table().status().steps > 0);
    CHECK(focus(driver) == "timeline");
}

TEST_CASE("no key is lost when many come within one slow frame") {
    monopoly::Driver driver(monopoly::deals.staged("human,human", owns_a_group));
    driver.settle();
    const float seconds = GENERATE(0.016F, 0.1F, 1.0F);
    // Each waits for the dialog or the panel that the last one opened or closed.
    queue(driver, {Key::escape, Key::escape, Key::f1, Key::escape, Key::m, Key::tab});
    while (driver.shell.surface().has_input()) driver.frame(seconds);
    driver.focus_on("build.1");
    queue(driver, {Key::enter, Key::right, Key::enter, Key::enter, Key::left, Key::enter});
    while (driver.shell.surface().has_input()) driver.frame(seconds);
    CHECK(driver.player(0).cash == 1500 - 4 * 50);
}

TEST_CASE("no click is lost when many come within one slow frame") {
    Driver driver;
    driver.play({"settings"});
    const glm::vec2 done = driver.find("settings.done")->rect.centre();
    driver.play({"settings.done"});
    queue_click(driver, driver.find("settings")->rect.centre());
    queue_click(driver, done);
    queue_click(driver, driver.find("new.monopoly")->rect.centre());
    driver.settle();
    REQUIRE(driver.can_click("start"));
    for (int click = 0; click < 10; ++click)
        queue_click(driver, driver.find("option.starting_cash.more")->rect.centre());
    driver.settle();
    CHECK(driver.find("option.starting_cash")->text == "$2,500");
}

TEST_CASE("slow frames turn no double click into two, and no two clicks into a double one") {
    monopoly::Driver driver(monopoly::deals.staged("human,human", "{}", R"(["roll", {"dice": [4, 6]}])"),
                            {.pace = scene::Pace{.instant = true}});
    driver.settle();
    const glm::vec2 button = driver.find("end_turn")->rect.centre();
    const std::size_t steps = driver.session().steps();
    const bool double_click = GENERATE(true, false);
    queue_click(driver, button);
    if (!double_click) {
        driver.send({});
        driver.shell.surface().let_time_pass(1);
    }
    queue_click(driver, button);
    while (driver.shell.surface().has_input()) driver.frame(double_click ? 1 : 0);
    CHECK((driver.session().steps() == steps + 1) == double_click);
}

TEST_CASE("a second press to skip the roll-off does not roll") {
    Driver driver;
    driver.play({"new.monopoly", "seat.1.level.0", "seat.2.level.0", "seat.3.level.0"});
    driver.click("start");
    press(driver, {Key::space, Key::space});
    driver.settle();
    CHECK(driver.session().steps() == 0);
}

TEST_CASE("a press that was meant for an animation never answers the question after it") {
    monopoly::Driver driver(monopoly::deals.seeded("human,human", 1));
    driver.play({"menu", "players", "real_dice", "done", "roll"});
    // One throw leads to Buy, and the other to End turn.
    press(driver, {GENERATE(Key::two, Key::six), Key::four, Key::enter});
    REQUIRE(driver.shell.table().animating());
    const std::size_t steps = driver.session().steps();

    SECTION("it comes a moment too late") {
        while (driver.shell.table().animating()) driver.frame(0.02F);
        driver.frame(0.1F);
        press(driver, {Key::space, Key::enter});
    }
    SECTION("it comes in the animation's last frame") {
        queue(driver, {GENERATE(Key::space, Key::enter)});
        driver.frame(60);
    }
    SECTION("it waits behind a skip, however slow the frames") {
        queue(driver, {Key::space, Key::space, Key::enter});
    }
    driver.settle();
    CHECK(driver.session().steps() == steps);
    driver.press(Key::enter);
    CHECK(driver.session().steps() == steps + 1);
}

// Menus, the setup screen, the toolbar and saving.
#include "app/monopoly/driver.hpp"
#include "app/screens/roll_off.hpp"
#include "match/saves/record.hpp"
#include "monopoly/session/kind.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using app::no_faults;
using app::RollOff;
using monopoly::deals;
using monopoly::Driver;

namespace {

std::unique_ptr<Session> load(const std::filesystem::path& path) {
    return load_game(std::array{&monopoly::game_kind()}, path);
}

}  // namespace

TEST_CASE("the setup screen decides the seats, who starts and the rules") {
    Driver driver;
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"new.monopoly"});
    CHECK(driver.layout_faults() == no_faults);
    driver.type("seat.1.name", U"Zoë %s ##Ж");
    driver.play({"seat.3.remove", "seat.1.level.0", "seat.1.color.0", "seat.1.token.more", "seat.2.level.3",
                 "starter.2", "preset.2", "option.starting_cash.more", "option.free_parking_pot", "start"});

    const Setup& setup = driver.session().setup();
    CHECK(setup.seats == std::vector<SeatSetup>{{"Zoë %s ##Ж", human, 0, 3},
                                                {"Fern", Level::hard, 2, 2},
                                                {"Amber", human, 1, 0}});
    CHECK(number_option(setup.options, "round_limit") == 25);
    CHECK(number_option(setup.options, "free_parking_pot") == 1);
    CHECK(driver.player(0).cash == 1600);
    CHECK(driver.log_tells("Zoë %s ##Ж goes first."));
}

TEST_CASE("the setup screen says why a game cannot start") {
    Driver driver;
    driver.play({"new.monopoly"});
    driver.type("seat.0.name", U"Skye");
    CHECK(driver.refusal("start") == "Two players are called Skye.");
    driver.type("seat.0.name", U" ");
    CHECK(driver.refusal("start") == "Every player needs a name.");
    driver.type("seat.0.name", U"Ann \U0003FFFD");
    CHECK_THAT(driver.refusal("start"), mentions("No font on this computer"));
    driver.type("seat.0.name", U"Nguyễn Ștefan");
    driver.type("option.starting_cash", U"50,000");
    CHECK(driver.find("option.starting_cash")->text == "$50,000");
    for (int deeds = 0; deeds < 8; ++deeds) driver.click("option.dealt_deeds.more");
    CHECK_THAT(driver.refusal("start"), mentions("at most 7 deeds"));

    driver.play({"seat.0.remove", "seat.0.remove"});
    CHECK(driver.can_click("start"));
    CHECK(driver.refusal("seat.0.remove") == "A game needs two players.");
    driver.play({"add_seat"});
    CHECK(driver.can_click("start"));
}

TEST_CASE("only those tied for the highest throw roll off again") {
    RollOff roll_off(3);
    for (const int sum : {9, 4, 9, 5, 5, 3}) roll_off.record(sum);
    CHECK_FALSE(roll_off.contends(1));
    CHECK_FALSE(roll_off.winner());
    CHECK(roll_off.thrower() == 2);
    roll_off.record(8);
    CHECK(roll_off.winner() == 2);
}

TEST_CASE("the roll-off's winner starts, watched or skipped") {
    const auto first_player = [](bool skip) {
        Driver driver;
        driver.play({"new.monopoly"});
        driver.click("start");
        CHECK(driver.shows("Who starts?"));
        if (skip) driver.click("skip");
        while (driver.shell.session() == nullptr) driver.frame();
        const std::string name = driver.session().setup().seats.front().name;
        if (!skip) CHECK(driver.shows(name + " goes first."));
        return name;
    };
    CHECK(first_player(true) == first_player(false));
}

TEST_CASE("one click watches four bots, who can be paused, hurried and skipped to the result") {
    Driver driver;
    driver.click("watch.monopoly");
    driver.click("pause");
    const Progress paused_at = driver.session().progress();
    for (int frame = 0; frame < 50; ++frame) driver.frame(1);
    CHECK(driver.session().progress() == paused_at);
    driver.click("unpause");
    driver.click("speeds");
    driver.click("bot_speed.2");
    while (driver.session().progress().turns < 3) driver.frame();
    driver.play({"skip_to_result"});
    CHECK(driver.session().over());
    driver.play({"see_board", "results", "main_menu"});
    CHECK(driver.find("resume") == nullptr);
}

TEST_CASE("skip to the result is offered once only bots are left") {
    Driver driver(deals.seeded("human,easy,hard", 1));
    CHECK(driver.find("skip_to_result") == nullptr);
    driver.play({"resign"});
    driver.click("confirm.yes");
    driver.click("skip");
    driver.play({"skip_to_result"});
    CHECK(driver.session().over());
}

TEST_CASE("ending now gives the game to the richest") {
    Driver driver(deals.staged(
        "human,human", R"({"players": [{"cash": 1000}, {"cash": 700}], "deeds": {"39": {"owner": 1}}})"));
    driver.play({"menu", "end_now", "confirm.yes"});
    CHECK(driver.shows("Skye wins!"));
    CHECK(driver.shows("Worth $1,100"));
}

TEST_CASE("a game waits behind the menu, and is given up only on purpose") {
    Driver driver(deals.seeded("human,human", 5));
    driver.play({"menu", "main_menu"});
    CHECK(driver.shows("Leave the table?"));
    driver.play({"confirm.no"});
    CHECK(driver.can_click("roll"));
    driver.play(
        {"menu", "main_menu", "confirm.yes", "watch.monopoly", "confirm.no", "quit", "confirm.no", "resume"});
    CHECK(driver.session().setup().seed == 5);
    CHECK(driver.can_click("roll"));
    driver.play({"menu", "main_menu", "confirm.yes", "new.monopoly", "starter.1", "start", "confirm.yes"});
    CHECK(driver.session().setup().seats.size() == 4);
}

TEST_CASE("speed never changes what happens, and a loaded game goes on as it would have") {
    const ScratchFolder folder;
    const auto run = [&](std::unique_ptr<Session> session, scene::Pace pace, int turns) {
        Driver driver(std::move(session),
                      {.pace = pace, .save = SaveFile(folder / "game.json", false), .turns = turns});
        driver.settle();
        driver.shell.close();
        return driver.state();
    };
    const auto bots = [] { return deals.seeded("easy,medium,hard", 9, "official"); };
    const monopoly::State straight = run(bots(), {.instant = true}, 40);
    CHECK(load(folder / "game.json")->progress().turns == 40);
    CHECK(run(bots(), {3}, 40) == straight);
    run(bots(), {.instant = true}, 25);
    CHECK(run(load(folder / "game.json"), {.instant = true}, 15) == straight);
}

TEST_CASE("a person's turn is saved as it ends, and a failed save warns while play goes on") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder / "saves");
    Driver driver(deals.staged("human,human", R"({"round": 1})", R"(["roll", {"dice": [4, 6]}])"),
                  {.save = SaveFile(folder / "saves/game.json", false)});
    SECTION("saved") {
        driver.play({"end_turn"});
        CHECK(load(folder / "saves/game.json")->progress().turns == 1);
    }
    SECTION("not saved") {
        std::filesystem::remove_all(folder / "saves");
        driver.click("end_turn");
        driver.shell.await_disk();
        driver.frame(0);
        CHECK(driver.shows("it was not saved: cannot write"));
        driver.settle();
        CHECK(driver.can_click("roll"));
        driver.play({"menu", "quit"});
        CHECK(driver.shows("Give up the game in play?"));
    }
}

TEST_CASE("a new game keeps what its save file held before") {
    const ScratchFolder folder;
    save_game(*deals.seeded("human,human", 5), folder / "game.json");
    Driver driver(nullptr, {.save = SaveFile(folder / "game.json", false), .seed = 6});
    driver.click("watch.monopoly");
    while (driver.session().progress().turns < 2) driver.frame(1);
    driver.shell.await_disk();
    CHECK(load(folder / "game.json")->setup().seed == 6);
    CHECK(load(folder / "game.json.bak")->setup().seed == 5);
}

TEST_CASE("closing the window asks only if a game would be lost") {
    Driver playing(deals.seeded("human,human", 1));
    playing.shell.request_quit();
    playing.settle();
    playing.play({"confirm.no"});
    CHECK_FALSE(playing.shell.finished());
    playing.shell.request_quit();
    playing.shell.request_quit();
    CHECK(playing.shell.finished());

    const ScratchFolder folder;
    Driver saving(deals.seeded("human,human", 1), {.save = SaveFile(folder / "game.json", false)});
    saving.shell.request_quit();
    CHECK(saving.shell.finished());
    CHECK(load(folder / "game.json")->setup().seed == 1);
}

TEST_CASE("the default names of players and of a saved game are in the player's language") {
    const Language pseudo(PARLOR_TEST_CATALOGS, "pseudo");
    const auto said = [&](const Message& message) {
        REQUIRE(message.in(pseudo) != message.english());
        return message.in(pseudo);
    };
    const ScratchFolder library;
    Driver driver(nullptr, {.seed = 1, .library = library.path(), .language = pseudo});
    driver.play({"new.monopoly", "starter.1", "seat.3.remove", "add_seat", "start"});
    CHECK(driver.session().setup().seats.at(0).name == said(msg_in("player", "Amber")));
    CHECK(driver.session().setup().seats.at(3).name == said(msg_in("player", "Rosa")));
    driver.play({"menu", "save_as", "name.yes"});
    const std::string first_round = said(msg("Round {round}", {{"round", 1}}));
    CHECK(std::ranges::count(list_games(library.path()), first_round, &KeptGame::name) == 1);
}

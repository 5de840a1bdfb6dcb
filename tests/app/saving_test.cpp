// Autosave, Continue, the list of saved games and the settings, by clicking.
#include <nlohmann/json.hpp>

#include "app/driver.hpp"
#include "core/files.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::app;
namespace fs = std::filesystem;

namespace {

/// A player's folders, and one run of the program after another.
struct Home {
    ScratchFolder scratch;
    fs::path library = scratch / "data";
    fs::path settings = scratch / "config/settings.json";
    std::string game = GENERATE("monopoly", "catan");
    std::optional<Driver> running;

    Driver& launch(std::unique_ptr<Session> session = nullptr) {
        running.reset();
        running.emplace(std::move(session),
                        ShellOptions{.seed = 1, .library = library, .settings = settings});
        running->settle();
        return *running;
    }

    /// Two people, at the first such prompt of a game that bots have played for them.
    std::unique_ptr<Session> at_prompt(std::string_view prompt) const {
        std::unique_ptr<Session> session =
            Deals{game, game == "monopoly" ? "auctions=true" : ""}.seeded("human,human", 1);
        while (session->state({})["pending"].value("prompt", "") != prompt) {
            REQUIRE_FALSE(session->over());
            take_step(*session);
        }
        return session;
    }

    Driver& launch_and_roll() {
        Driver& driver = launch(at_prompt("roll"));
        if (driver.can_click("curtain")) driver.play({"curtain"});
        driver.play({"roll"});
        return driver;
    }
};

}  // namespace

TEST_CASE_METHOD(Home, "Continue resumes the last action of a program that was never closed") {
    const std::string prompt = GENERATE(0, 1) == 0 ? "trade" : game == "catan" ? "discard" : "bid";
    CHECK(launch().find("resume") == nullptr);
    const std::string record = record_of(launch(at_prompt(prompt)).session());
    Driver& driver = launch();
    driver.play({"resume"});
    CHECK(record_of(driver.session()) == record);

    const std::string later = record_of(launch_and_roll().session());
    launch().play({"resume"});
    CHECK(record_of(running->session()) == later);
    running->play({"menu", "players", "player.1.level.1"});
    launch().play({"resume"});
    CHECK(running->session().setup().seats[1].level == Level::easy);
    CHECK(list_games(library).size() == 2);
}

TEST_CASE_METHOD(Home, "a new game leaves the unfinished one in the list, and a finished one is kept") {
    Driver& driver = launch_and_roll();
    const std::string first = record_of(driver.session());
    driver.play({"menu", "main_menu", "confirm.yes", "new." + game, "starter.1", "start", "menu", "end_now",
                 "confirm.yes", "main_menu", "library"});
    CHECK(driver.layout_faults() == no_faults);
    CHECK(driver.shows("Finished  (1)"));
    CHECK(driver.shows(" won in round 1 · "));
    driver.play({"game.0.replay", "close", "shelf.0", "game.0.open"});
    CHECK(record_of(driver.session()) == first);
    driver.shell.request_quit();
    CHECK(driver.shell.finished());
}

TEST_CASE_METHOD(Home, "a named save has a picture, stays as it was, and can be renamed and deleted") {
    Driver& driver = launch(at_prompt("roll"));
    driver.shell.set_photographer([](const render::Frame&) { return render::Image{1, 1, {9, 9, 9, 255}}; });
    const std::string saved = record_of(driver.session());
    driver.play({"menu", "save_as"});
    driver.type("name", U"../Före %s ##");
    if (driver.can_click("name.yes")) driver.click("name.yes");
    driver.play({"menu", "main_menu", "confirm.yes", "library", "shelf.1"});
    CHECK(driver.shows("../Före %s ##"));
    CHECK(driver.shows("Skye"));
    CHECK(driver.layout_faults() == no_faults);

    driver.play({"game.0.open", "menu", "end_now", "confirm.yes", "main_menu", "library", "shelf.1",
                 "game.0.rename"});
    driver.type("name", U"Sunday");
    if (driver.can_click("name.yes")) driver.click("name.yes");
    driver.settle();
    CHECK(driver.shows("Sunday"));
    const std::vector<KeptGame> kept = list_games(library);
    const KeptGame& named = *std::ranges::find(kept, false, &KeptGame::autosave);
    CHECK(read_file(named.folder / "game.json") == saved);
    CHECK(render::load_png(picture_in(named.folder)).pixels.at(0) == 9);

    driver.play({"game.0.delete", "confirm.no"});
    CHECK(fs::exists(named.folder));
    driver.play({"game.0.delete", "confirm.yes"});
    CHECK_FALSE(fs::exists(named.folder));
    CHECK(driver.find("game.0.open") == nullptr);
}

TEST_CASE_METHOD(Home, "deleting the game that waits behind the menu ends it") {
    Driver& driver = launch_and_roll();
    driver.play({"menu", "main_menu", "confirm.yes", "library", "game.0.delete", "confirm.yes", "close"});
    CHECK(driver.find("resume") == nullptr);
    CHECK(list_games(library).empty());
}

TEST_CASE_METHOD(Home, "a game that could not be deleted can still be continued") {
    Driver& driver = launch_and_roll();
    const std::string record = record_of(driver.session());
    driver.play({"menu", "main_menu", "confirm.yes", "library", "game.0.delete"});
    // Another copy of the program takes the folder over, just as this one lets it go.
    const fs::path folder = list_games(library).at(0).folder;
    fs::rename(folder, scratch / "moved");
    fs::copy(scratch / "moved", folder);
    const FolderLock other(folder);
    driver.click("confirm.yes");
    CHECK(driver.shows("played in another window"));
    driver.play({"close", "resume"});
    CHECK(record_of(driver.session()) == record);
}

TEST_CASE_METHOD(Home, "Continue goes back to a person's game after the bots have been watched") {
    Driver& driver = launch_and_roll();
    const std::string mine = record_of(driver.session());
    driver.play({"menu", "main_menu", "confirm.yes"});
    driver.click("watch." + game);
    driver.play({"menu", "main_menu", "resume"});
    CHECK(record_of(driver.session()) == mine);
}

TEST_CASE_METHOD(Home, "the table's switches are saved with the game") {
    launch(at_prompt("roll")).play({"menu", "players", "player.1.mute_bots"});
    if (game == "catan") running->play({"curtains", "player.0.auto_decline"});
    const Setup chosen = running->session().setup();
    CHECK(chosen.seats[1].switches == Switches{{"mute_bots", true}});
    launch().play({"resume"});
    CHECK(running->session().setup() == chosen);
    CHECK(running->can_click("roll"));
}

TEST_CASE_METHOD(Home, "a folder that cannot be written shows a warning until it can, and play goes on") {
    write_file(library, "in the way");
    Driver& driver = launch_and_roll();
    CHECK(driver.shows("Not saved"));
    driver.play({"menu", "quit"});
    CHECK(driver.shows("Give up the game in play?"));
    fs::remove(library);
    driver.play({"confirm.no", "quit"});
    CHECK(driver.shows("The game is saved"));
    driver.play({"confirm.yes"});
    CHECK(driver.shell.finished());
    driver.frame();
    CHECK_FALSE(driver.shows("Not saved"));
    CHECK(read_file(list_games(library).at(0).folder / "game.json") == record_of(driver.session()));
}

TEST_CASE_METHOD(Home,
                 "a damaged autosave is named and left alone, and the game goes on from the one before") {
    launch_and_roll();
    running.reset();
    const fs::path folder = list_games(library).at(0).folder;
    const std::string torn = read_file(folder / "game.json").substr(0, 3000);
    const std::string before = read_file(folder / "previous.json");
    write_file(folder / "game.json", torn);
    const bool both = GENERATE(false, true);
    if (both) write_file(folder / "previous.json", "");

    Driver& driver = launch();
    driver.click("resume");
    driver.shell.await_disk();
    driver.frame(0);
    driver.frame(0);
    CHECK(driver.shows("game.json: not valid JSON"));
    CHECK((driver.shell.session() == nullptr) == both);
    driver.settle();
    CHECK(read_file(folder / "game.json") == torn);
    if (!both) CHECK(read_file(folder / "previous.json") == before);
    CHECK(list_games(library).size() == (both ? 1 : 2));
}

TEST_CASE_METHOD(Home, "the settings and the last setup are remembered") {
    launch().play({"new." + game, "seat.3.remove", "real_dice", "starter.1"});
    running->type("seat.0.name", U"Δάφνη");
    running->play({"start", "speed.3", "menu", "settings", "volume.music", "camera_follows", "quality.1",
                   "scale.3", "reduced_motion", "full_screen"});
    CHECK(running->layout_faults() == no_faults);
    const Settings chosen = running->shell.settings();
    const Setup played = running->session().setup();

    Driver& driver = launch();
    CHECK(driver.shell.settings() == chosen);
    CHECK(chosen.quality == render::Quality::low);
    CHECK(chosen.scale_percent == 125);
    CHECK(chosen.full_screen);
    CHECK(driver.shell.kit().reduced_motion());
    CHECK(driver.shell.instant());
    CHECK_FALSE(driver.shell.racing());
    CHECK_FALSE(chosen.camera_follows);
    driver.play({"new." + game, "page.1", "starter.1", "start"});
    CHECK(driver.session().setup() == played);

    write_file(settings,
               "\xEF\xBB\xBF{ // Mine\r\n\"music\": 7, \"version\": 1, \"format\": \"parlor-settings\"}\r\n");
    launch(at_prompt("roll")).play({"speed.1"});
    CHECK(parse_json(read_file(settings))["music"] == 7);
}

TEST_CASE_METHOD(Home, "a speed or a quality from the command line is remembered only once it is chosen") {
    Driver driver(nullptr, {.pace = scene::Pace{4}, .settings = settings, .quality = render::Quality::high});
    driver.play({"settings", "tips"});
    CHECK(driver.shell.settings().quality == render::Quality::high);
    CHECK(parse_json(read_file(settings))["speed"] == "normal");
    CHECK(parse_json(read_file(settings))["quality"] == "auto");
    driver.play({"quality.1", "quality.3"});
    CHECK(parse_json(read_file(settings))["quality"] == "high");
}

TEST_CASE_METHOD(Home, "bad settings give way to the defaults, and are kept aside") {
    const std::string bad =
        R"({"format": "parlor-settings", "version": 1, "speed": "max", "music": 4294967346})";
    make_folder(settings.parent_path());
    for (const char* aside : {"settings.json.bad", "settings.json.bad2"}) {
        write_file(settings, bad);
        Driver driver(nullptr, {.settings = settings});
        CHECK(driver.shows("settings.json: music: expected a whole number from 0 to 100"));
        CHECK_FALSE(driver.shell.instant());
        CHECK(read_file(settings.parent_path() / aside) == bad);
    }
}

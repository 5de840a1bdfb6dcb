// Autosave, Continue, the list of saved games and the settings, by clicking.
#include "app/storage/home.hpp"
#include "core/system.hpp"

using namespace parlor;
using namespace parlor::app;
namespace fs = std::filesystem;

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
    CHECK(running->session().setup().seats[1].controller == Level::easy);
    CHECK(list_games(library).size() == 2);
}

TEST_CASE_METHOD(Home, "a new game leaves the unfinished one in the list, and a finished one is kept") {
    Driver& driver = launch_and_roll();
    const std::string first = record_of(driver.session());
    driver.play({"menu", "main_menu", "confirm.yes", "new." + game, "starter.1", "start", "menu", "end_now",
                 "confirm.yes", "main_menu", "library"});
    CHECK(driver.layout_faults() == no_faults);
    CHECK(driver.shows("Finished (1)"));
    CHECK(driver.shows(" won in round 1 · "));
    driver.play({"game.0.replay", "close", "shelf.0", "game.0.open"});
    CHECK(record_of(driver.session()) == first);
    driver.shell.request_quit();
    CHECK(driver.shell.finished());
}

TEST_CASE_METHOD(Home, "a named save has a picture, stays as it was, and can be renamed and deleted") {
    Driver& driver = launch(at_prompt("roll"));
    driver.shell.set_frame_capture([](const render::Frame&) { return render::Image{1, 1, {9, 9, 9, 255}}; });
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

TEST_CASE_METHOD(Home, "the settings and the last setup are remembered") {
    launch().play({"new." + game, "seat.3.remove", "real_dice", "starter.1"});
    running->type("seat.0.name", U"Δάφνη");
    running->play({"start", "menu", "settings", "speed.3", "bot_speed.1", "miniatures", "familiar_terms",
                   "auto_end_turn", "volume.music", "camera_follows", "quality.1", "scale.3",
                   "reduced_motion", "full_screen"});
    CHECK(running->layout_faults() == no_faults);
    const Settings chosen = running->shell.settings();
    const Setup played = running->session().setup();

    Driver& driver = launch();
    CHECK(driver.shell.settings() == chosen);
    CHECK(chosen.quality == render::Quality::low);
    CHECK(chosen.scale_percent == 125);
    CHECK(chosen.full_screen);
    CHECK(ui::reduced_motion(driver.shell.kit()));
    CHECK(driver.shell.instant());
    CHECK_FALSE(driver.shell.racing());
    CHECK_FALSE(chosen.camera_follows);
    driver.play({"new." + game, "starter.1", "start"});
    CHECK(driver.session().setup() == played);

    write_file(settings,
               "\xEF\xBB\xBF{ // Mine\r\n\"music\": 7, \"version\": 1, \"format\": \"parlor-settings\"}\r\n");
    launch(at_prompt("roll")).play({"speeds", "speed.1"});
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

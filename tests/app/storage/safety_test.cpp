// Whatever is displaced, damaged, opened twice or not written, no game and no name is lost.
#include <set>

#include "app/storage/home.hpp"

using namespace parlor;
using namespace parlor::app;
namespace fs = std::filesystem;

namespace {

std::multiset<std::string> files_in(const fs::path& folder) {
    std::multiset<std::string> texts;
    for (const fs::path& file : contents_of(folder)) texts.insert(read_file(file));
    return texts;
}

std::string saved_in(const KeptGame& game) {
    return read_file(game.folder / game_file);
}

/// Stands in for a full disk: while it lives, nothing can be written under the folder.
class Blocked {
public:
    explicit Blocked(fs::path folder) : folder_(std::move(folder)) {
        make_folder(folder_);
        aside_ = set_aside(folder_, ".aside");
        write_file(folder_, "in the way");
    }
    ~Blocked() {
        std::error_code ignored;
        fs::remove(folder_, ignored);
        fs::rename(aside_, folder_, ignored);
    }
    Blocked(const Blocked&) = delete;
    Blocked& operator=(const Blocked&) = delete;

private:
    fs::path folder_;
    fs::path aside_;
};

}  // namespace

TEST_CASE_METHOD(Home, "every game that a save file has held is kept") {
    const fs::path file = scratch / "saves/game.json";
    make_folder(file.parent_path());
    std::multiset<std::string> held;
    std::string last;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        SaveFile save(file, false);
        const std::unique_ptr<Session> session = at_prompt("roll", seed);
        save.write(*session);
        take_steps(*session, 3);
        save.write(*session);
        if (seed > 1) CHECK(read_file(file.string() + ".bak") == last);
        held.insert(last = record_of(*session));
    }
    CHECK(files_in(file.parent_path()) == held);

    SaveFile save(file, true);
    held.erase(last);
    write_file(file, *held.insert("put there by another program"));
    fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds(1));
    save.write(*at_prompt("roll", 4));
    held.insert(record_of(*at_prompt("roll", 4)));
    CHECK(files_in(file.parent_path()) == held);
}

TEST_CASE_METHOD(Home, "a loaded game is in the library at once, and only once") {
    const fs::path file = scratch / "game.json";
    save_game(*at_prompt("roll", 7), file);
    const std::string record = read_file(file);
    ShellOptions loading = options();
    loading.session_was_loaded = true;
    for (int launches = 0; launches < 2; ++launches) {
        loading.save = SaveFile(file, true);
        launch(at_prompt("roll", 7), loading);
        REQUIRE(list_games(library).size() == 1);
        CHECK(saved_in(list_games(library).front()) == record);
    }

    running->play({"menu", "main_menu", "confirm.yes"});
    for (int rounds = 0; rounds < 2; ++rounds) {
        running->click("watch." + game);
        running->click("menu");
        running->play({"main_menu"});
    }
    running->play({"resume"});
    CHECK(record_of(running->session()) == record);
}

TEST_CASE_METHOD(Home, "the game that was opened last is the one to continue, though no move was made") {
    const std::string older = record_of(launch(at_prompt("roll", 1)).session());
    const bool named = GENERATE(false, true);
    if (named) running->play({"menu", "save_as", "name.yes"});
    launch(at_prompt("roll", 2));
    for (const KeptGame& kept : list_games(library)) {
        if (saved_in(kept) == older)
            fs::last_write_time(kept.folder / game_file, kept.changed - std::chrono::hours(1));
    }
    launch().play({"library", named ? "shelf.1" : "shelf.0", named ? "game.0.open" : "game.1.open"});
    launch().play({"resume"});
    CHECK(record_of(running->session()) == older);
    CHECK(list_games(library).size() == (named ? 3 : 2));
}

TEST_CASE_METHOD(Home, "a limit for bids outlasts the program, and holds for one auction") {
    launch(Deals{"monopoly"}.staged("human,human", R"({"round": 1})",
                                    R"(["roll", {"dice": [3, 3]}, "decline"])", "official"));
    running->type("amount", U"200");
    running->play({"bid_up_to"});
    launch().play({"resume"});
    running->type("amount", U"110");
    running->play({"bid"});
    CHECK(running->shows("$120"));
    CHECK(running->shows("by Amber"));

    const std::unique_ptr<Session> later = running->session().clone();
    Json events = Json::array();
    later->protocol().act(seat_at(1), Field(parse_json(R"({"type": "pass"})")), events);
    later->protocol().act(seat_at(0), Field(parse_json(R"({"type": "roll"})")), events);
    later->protocol().resolve(Field(parse_json(R"({"dice": [1, 2]})")), events);
    later->protocol().act(seat_at(0), Field(parse_json(R"({"type": "decline"})")), events);
    CHECK(launch(later->clone()).shows("No bids yet"));
}

TEST_CASE_METHOD(Home, "a failed save is tried again with no move made") {
    Driver& driver = launch(at_prompt("roll"));
    {
        const Blocked blocked(library);
        roll(driver);
        CHECK(driver.shell.retry_saving());
        driver.settle();
        CHECK(driver.shows("Not saved"));
    }
    CHECK(driver.shell.retry_saving());
    driver.settle();
    CHECK_FALSE(driver.shows("Not saved"));
    CHECK(saved_in(list_games(library).at(0)) == record_of(driver.session()));
    CHECK_FALSE(driver.shell.retry_saving());
}

TEST_CASE_METHOD(Home, "a failed save is tried again on the way out, and is reported if it fails again") {
    Driver& driver = launch(at_prompt("roll"));
    std::optional<Blocked> blocked(library);
    roll(driver);
    SECTION("the disk has room again") {
        blocked.reset();
        CHECK(driver.shell.close().empty());
        CHECK(saved_in(list_games(library).at(0)) == record_of(driver.session()));
    }
    SECTION("it has not") {
        CHECK_THAT(driver.shell.close().english(), mentions("the game was not saved: cannot"));
    }
}

TEST_CASE_METHOD(Home, "a game that left the table unsaved is saved when the disk allows") {
    Driver& driver = launch(at_prompt("roll"));
    std::string finished;
    {
        const Blocked blocked(library);
        driver.play({"menu", "end_now", "confirm.yes"});
        finished = record_of(driver.session());
        driver.play({"main_menu", "new." + game, "starter.1", "start", "menu", "end_now", "confirm.yes"});
        driver.shell.request_quit();
        driver.settle();
        CHECK(driver.shows("Quit without saving?"));
    }
    CHECK(driver.shell.close().empty());
    const std::vector<KeptGame> kept = list_games(library);
    CHECK(kept.size() == 2);
    CHECK(std::ranges::count(kept, finished, saved_in) == 1);
}

TEST_CASE_METHOD(Home, "a game whose last moves are not saved is not resumed from before them") {
    Driver& driver = launch(at_prompt("roll"));
    const fs::path in_the_way = list_games(library).at(0).folder / previous_file;
    fs::remove(in_the_way);
    make_folder(in_the_way / "full");
    const std::string latest = record_of(roll(driver).session());
    driver.play({"menu", "main_menu", "confirm.yes", "watch." + game});
    driver.click("confirm.yes");
    driver.play({"menu", "main_menu"});
    driver.click("resume");
    CHECK(driver.shows("That game cannot be opened: its last moves are still not saved"));
    fs::remove_all(in_the_way);
    driver.play({"resume"});
    CHECK(record_of(driver.session()) == latest);
}

TEST_CASE_METHOD(Home, "settings that were not saved are tried again on the way out") {
    Driver& driver = launch();
    std::optional<Blocked> blocked(settings.parent_path());
    driver.play({"settings", "reduced_motion"});
    CHECK_THAT(driver.shell.close().english(), mentions("the settings were not saved: cannot"));
    blocked.reset();
    CHECK(driver.shell.close().empty());
    CHECK(launch().shell.settings().reduced_motion);
}

TEST_CASE_METHOD(Home, "a damaged autosave is named and kept, and its game goes on under the same name") {
    launch_and_roll();
    running.reset();
    const fs::path folder = list_games(library).at(0).folder;
    rename_game(folder, "Sunday");
    const std::string torn = read_file(folder / game_file).substr(0, 3000);
    const std::string before = read_file(folder / previous_file);
    write_file(folder / game_file, torn);
    const bool both = GENERATE(false, true);
    if (both) write_file(folder / previous_file, "");

    Driver& driver = launch();
    driver.click("resume");
    driver.shell.await_disk();
    driver.frame(0);
    driver.frame(0);
    CHECK(driver.shows("game.json: not valid JSON"));
    CHECK((driver.shell.session() == nullptr) == both);
    driver.shell.await_disk();
    CHECK(read_file(folder / (both ? "game.json" : "game.json.damaged")) == torn);
    if (both) return;
    CHECK(read_file(folder / previous_file) == before);
    driver.settle();
    REQUIRE(list_games(library).size() == 1);
    CHECK(list_games(library).front().name == "Sunday");
    CHECK(saved_in(list_games(library).front()) == record_of(driver.session()));
}

TEST_CASE_METHOD(Home, "a game's name follows it into a second window") {
    const std::string first = record_of(launch(at_prompt("roll")).session());
    rename_game(list_games(library).at(0).folder, "Sunday");
    Driver second(nullptr, options());
    second.play({"resume"});
    CHECK(list_games(library).size() == 1);

    const bool first_stays_open = GENERATE(true, false);
    if (!first_stays_open) running.reset();
    roll(second);
    std::map<std::string, std::string> by_name;
    for (const KeptGame& kept : list_games(library)) by_name[kept.name] = saved_in(kept);
    std::map<std::string, std::string> expected{{"Sunday", record_of(second.session())}};
    if (first_stays_open) expected["Sunday (other copy)"] = first;
    CHECK(by_name == expected);
}

TEST_CASE_METHOD(Home, "a game that was played on since the menu listed it stays in its folder") {
    launch(at_prompt("roll"));
    Driver second(nullptr, options());
    const std::string later = record_of(roll(*running).session());
    running.reset();
    second.play({"resume", "menu", "end_now", "confirm.yes"});
    REQUIRE(list_games(library).size() == 1);
    CHECK(read_file(list_games(library).front().folder / previous_file) == later);
}

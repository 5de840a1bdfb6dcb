// Building the records from a library, and never losing them.
#include <fmt/core.h>

#include <functional>
#include <thread>

#include "match/saves/record.hpp"
#include "monopoly/review/reviewer.hpp"
#include "records/grader.hpp"
#include "records/kinds.hpp"
#include "review/coach/coach.hpp"
#include "support/catch.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::records;
namespace fs = std::filesystem;

namespace {

/// One window's hold on a library, once it has read it.
struct Window : Keeper {
    explicit Window(const ScratchFolder& library, KeptAccuracy kept = nullptr)
        : Keeper(both_games(), library.path(), std::move(kept)) {
        scan();
        finish();
    }

    /// Such as "Amber 2/1, Skye 2/0": each person's games and wins, by name.
    std::string tallies() {
        finish();
        std::vector<Person> people = records()->people;
        std::ranges::sort(people, {}, &Person::key);
        std::string text;
        for (const Person& each : people)
            text += fmt::format("{}{} {}/{}", text.empty() ? "" : ", ", each.look.name, each.games(),
                                each.wins());
        return text;
    }

    std::string warnings() { return sentences(take_warnings()).english(); }
};

constexpr const char* released_tallies = "Amber 2/1, Fern 2/0, Skye 2/1";

void shelve_released(const ScratchFolder& library) {
    shelve(library.path(), "autosaves/quay", released_save("monopoly-over"), 1);
    shelve(library.path(), "autosaves/isle", released_save("catan-over"), 2);
}

std::string fixture_text() {
    return read_file(fs::path(PARLOR_FIXTURES) / "records/v1/records.json");
}

constexpr const char* fixture_tallies = "Amber 2/1, Skye 2/1, Zoë 3/1";

void await(const Grader& grader) {
    while (grader.busy()) std::this_thread::sleep_for(std::chrono::milliseconds{2});
}

}  // namespace

TEST_CASE("records are built from released saves, and each game is read once and counts once") {
    const ScratchFolder library;
    shelve_released(library);
    shelve(library.path(), "saves/copy", released_save("catan-over"), 3);
    shelve(library.path(), "autosaves/bots", released_save("reason-words/catan-over"));
    shelve(library.path(), "autosaves/unfinished", released_save("monopoly-bid"));
    shelve(library.path(), "autosaves/damaged", Json::array());
    int read = 0;
    const auto count_reading = [&](const Session&, const fs::path&, Result&) { ++read; };
    Window first(library, count_reading);
    CHECK(first.tallies() == released_tallies);
    CHECK(first.warnings().empty());
    CHECK(first.records()->people.at(0).last_played == on_day(2));
    CHECK(read == 3);

    const fs::file_time_type written = fs::last_write_time(library / records_file);
    CHECK(Window(library, count_reading).tallies() == released_tallies);
    CHECK(read == 3);
    CHECK(fs::last_write_time(library / records_file) == written);
}

TEST_CASE("a library with no finished game gets no file") {
    const ScratchFolder library;
    CHECK(Window(library).tallies().empty());
    CHECK(contents_of(library.path()).empty());
}

TEST_CASE("a save may not be deleted while its result cannot be written") {
    const ScratchFolder library;
    const fs::path folder = shelve(library.path(), "saves/one", released_save("catan-over"));
    write_file(library / "records.json", R"({"format": "parlor-records", "version": 2})");
    CHECK_FALSE(Keeper(both_games(), library.path()).count_before_deleting(folder));
}

TEST_CASE("a save that is deleted before any scan is counted") {
    const ScratchFolder library;
    const fs::path folder = shelve(library.path(), "saves/one", released_save("catan-over"));
    CHECK(Keeper(both_games(), library.path()).count_before_deleting(folder));
    delete_game(folder);
    Window later(library);
    CHECK(later.tallies() == "Amber 1/0, Fern 1/0, Skye 1/1");
    CHECK(later.records()->book.folders_read.empty());
}

TEST_CASE("no scan undoes a renaming or a deletion") {
    const ScratchFolder library;
    shelve_released(library);
    Window window(library);
    window.rename("amber", "Ada");
    window.rename("Skye", "");
    CHECK(window.tallies() == "Ada 2/1, Fern 2/0");
    fs::last_write_time(shelve(library.path(), "saves/copy", released_save("catan-over")) / game_file,
                        fs::file_time_type::clock::now() + std::chrono::hours{1});
    CHECK(Window(library).tallies() == "Ada 2/1, Fern 2/0");
}

TEST_CASE("two windows keep each other's entries") {
    const ScratchFolder library;
    Window one(library);
    Window other(library);
    for (int day = 0; day < 10; ++day) {
        one.add(made_up(2 * day, {"Ada", "easy"}));
        other.add(made_up(2 * day + 1, {"easy", "Bo"}));
    }
    one.finish();
    other.rename("Ada", "Cy");
    other.finish();
    one.add(made_up(100, {"Bo", "easy"}));
    CHECK(one.tallies() == "Bo 11/1, Cy 10/10");
}

TEST_CASE("the first format of the file opens whole, and knows its games again") {
    const ScratchFolder library;
    const bool as_windows_saves = GENERATE(false, true);
    write_file(library / records_file,
               as_windows_saves ? "\xEF\xBB\xBF// mine\r\n" + fixture_text() : fixture_text());
    shelve(library.path(), "saves/quay", released_save("monopoly-over"));
    shelve(library.path(), "saves/isle", released_save("catan-over"));
    Window window(library);
    REQUIRE(window.tallies() == fixture_tallies);
    CHECK(window.warnings().empty());
    CHECK(find_person(window.records()->people, "zoe")->record_in("catan")->games.at(0).accuracy == 81.5F);
    const Json written = parse_json(read_file(library / records_file));
    CHECK(written["games"] == parse_json(fixture_text())["games"]);
    CHECK(written["renamings"] == parse_json(fixture_text())["renamings"]);
}

TEST_CASE("a damaged file is set aside, and its spare stands in") {
    const ScratchFolder library;
    add_to(library.path(), {made_up(1, {"Ada", "easy"})});
    const std::string damage =
        GENERATE("", R"({"games": [{"id")", "[]", R"({"format": "other"})", R"({"games": 7})");
    write_file(library / records_file, damage);
    Window window(library);
    CHECK(window.tallies() == "Ada 1/1");
    CHECK_THAT(window.warnings(), mentions("spare copy") && mentions("records.json.bad"));
    CHECK(read_file(library / "records.json.bad") == damage);
    CHECK(read_file(library / records_file) == read_file(library / spare_records_file));
}

TEST_CASE("without a spare, damaged records are built again") {
    const ScratchFolder library;
    shelve_released(library);
    write_file(library / records_file, "{");
    Window window(library);
    CHECK(window.tallies() == released_tallies);
    CHECK_THAT(window.warnings(), mentions("built again"));
}

TEST_CASE("a bad entry is named, costs no other, and is kept") {
    const ScratchFolder library;
    Json file = parse_json(fixture_text());
    file["games"][0]["order"][0]["color"] = "mauve";
    write_file(library / records_file, file.dump());
    Window window(library);
    window.add(made_up(1, {"Ada", "easy"}));
    CHECK(window.tallies() == "Ada 1/1, Amber 1/0, Skye 1/1, Zoë 2/1");
    CHECK_THAT(window.warnings(), mentions("games[0].order[0].color"));
    CHECK_THAT(read_file(library / records_file), mentions("mauve"));
}

TEST_CASE("a newer Parlor's file is shown and never written") {
    const ScratchFolder library;
    Json file = parse_json(fixture_text());
    file["version"] = 2;
    file["folders_read"] = "in another form";
    write_file(library / records_file, file.dump());
    Window window(library);
    window.add(made_up(1, {"Ada", "easy"}));
    CHECK(window.tallies() == std::string("Ada 1/1, ") + fixture_tallies);
    CHECK_THAT(window.warnings(), mentions("newer Parlor"));
    CHECK(window.fault().empty());
    CHECK(read_file(library / records_file) == file.dump());
    CHECK(contents_of(library.path()).size() == 1);
}

TEST_CASE("a change that cannot be written shows, and is written once it can be") {
    const ScratchFolder library;
    add_to(library.path(), {made_up(1, {"Ada", "easy"})});
    Window window(library);
    fs::remove(library / spare_records_file);
    fs::create_directory(library / spare_records_file);
    window.rename("Ada", "Bo");
    CHECK(window.tallies() == "Bo 1/1");
    CHECK_THAT(window.warnings(), mentions("not saved"));
    CHECK_FALSE(window.fault().empty());

    fs::remove(library / spare_records_file);
    CHECK(window.retry());
    window.finish();
    CHECK(window.fault().empty());
    CHECK(Window(library).tallies() == "Bo 1/1");
}

TEST_CASE("accuracy is the coach's, and is read from what it kept") {
    const ScratchFolder library;
    const fs::path folder = shelve(library.path(), "autosaves/quay", released_save("monopoly-over"));
    const Grading grading{monopoly::reviewer, 0.0F};
    const std::unique_ptr<Session> game = load_game(both_games(), folder / game_file);
    const auto ambers = [](Window& window) {
        window.finish();
        return find_person(window.records()->people, "Amber")->record_in("monopoly")->games.at(0).accuracy;
    };
    Window window(library);
    CHECK_FALSE(ambers(window));
    Grader grader(window, grading);
    grader.grade_all();
    await(grader);
    CHECK(grader.done() == 1);
    const review::CoachFindings kept =
        review::kept_coaching(*monopoly::reviewer(*game), {.folder = folder, .effort = 0});
    REQUIRE(kept[seat_at(0)].accuracy);
    CHECK(ambers(window).value_or(-1) == Approx(*kept[seat_at(0)].accuracy).margin(0.051));

    grader.grade_all();
    await(grader);
    CHECK(grader.total() == 0);

    for (const char* file : {records_file, spare_records_file}) fs::remove(library / file);
    Window rebuilt(library, std::bind_front(&Grading::read_kept, grading));
    CHECK(ambers(rebuilt).value_or(-1) == Approx(*kept[seat_at(0)].accuracy).margin(0.051));
}

TEST_CASE("a folder in the file cannot lead out of the library") {
    const ScratchFolder outer;
    shelve(outer.path(), "elsewhere", released_save("catan-over"));
    make_folder(outer / "library");
    const Keeper keeper(both_games(), outer / "library");
    CHECK_THROWS_AS(keeper.open("../elsewhere"), Error);
    CHECK_THROWS_AS(keeper.open((outer / "elsewhere").string()), Error);
}

// Try again, by clicking and by keys.
#include <nlohmann/json.hpp>

#include <map>

#include "app/coach/lessons.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

void try_worst_move_again(Driver& driver) {
    driver.click("pause");
    study(driver, {"menu", "review", "verdict.try"});
    REQUIRE(driver.shows("Find a better move"));
}

void click_first_target(Driver& driver) {
    driver.click_target(ui::drawn(driver.shell.kit()).targets.at(0).id);
    driver.await_threads();
}

bool is_judged(Driver& driver) {
    return !driver.shows("Find a better move") && driver.shell.table().status().steps > 0;
}

std::map<std::filesystem::path, std::filesystem::file_time_type> files_in(
    const std::filesystem::path& folder) {
    std::map<std::filesystem::path, std::filesystem::file_time_type> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        files[entry.path()] = entry.last_write_time();
    return files;
}

}  // namespace

TEST_CASE("Try again judges a move, can be tried once more, and shows the answer") {
    Driver driver(missed_group(), with_coach());
    if (GENERATE(false, true)) driver.put_mouse_away();
    try_worst_move_again(driver);
    CHECK_FALSE(driver.can_click("retry.again"));
    study(driver, {"decline"});
    CHECK(driver.shows("The same move"));
    CHECK_FALSE(driver.can_click("end_turn"));

    study(driver, {"retry.again", "buy"});
    CHECK(driver.shows("That is the coach's move!"));
    study(driver, {"retry.answer"});
    CHECK(driver.shows(findings_in(driver)[seat_at(0)].mistakes.at(0).better.words.english()));
    CHECK(driver.can_click("buy"));
    driver.press(ui::Key::escape);
    CHECK(driver.can_click("coach.worst.0"));
}

TEST_CASE("a try that wins the game is not saved, and leaves the game on the table as it was") {
    const ScratchFolder library;
    Driver driver(missed_win(), with_coach(library.path()));
    driver.click("pause");
    study(driver, {"menu", "review"});
    const auto files = files_in(library.path());
    const Json before = driver.session().state(std::nullopt);
    study(driver, {"verdict.try", "build.city"});
    click_first_target(driver);
    CHECK(driver.shell.table().status().over());
    CHECK(driver.shows("That is the coach's move!"));
    study(driver, {"retry.back"});
    CHECK(files_in(library.path()) == files);
    study(driver, {"review.close"});
    CHECK(driver.session().state(std::nullopt) == before);
    CHECK(driver.can_click("unpause"));
}

TEST_CASE("a card is judged once all that it asks for is placed") {
    Driver driver(missed_win(), with_coach());
    try_worst_move_again(driver);
    const auto [card, places] =
        GENERATE(table<std::string, int>({{"hand.knight", 1}, {"hand.road_building", 2}}));
    study(driver, {card, "play"});
    for (int placed = 0; placed < places; ++placed) {
        CHECK_FALSE(is_judged(driver));
        click_first_target(driver);
    }
    CHECK(is_judged(driver));
    CHECK(driver.shell.table().status().turn == seat_at(0));
}

TEST_CASE("an offer is judged as it is confirmed, and one that comes to nothing is no try") {
    Driver driver(missed_win(), with_coach());
    try_worst_move_again(driver);
    study(driver, {"trade", "give.brick", "get.lumber", "offer"});
    CHECK_FALSE(is_judged(driver));
    driver.press(ui::Key::escape);
    study(driver,
          {"trade", "give.brick", "give.grain", "give.grain", "give.ore", "give.ore", "get.wool", "offer"});
    CHECK_FALSE(is_judged(driver));
    study(driver, {"close_deal"});
    CHECK(is_judged(driver));
    CHECK(driver.shows("where yours cost"));
}

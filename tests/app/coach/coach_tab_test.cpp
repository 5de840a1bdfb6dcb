// The Coach tab and the replay's mistakes, by clicking and by keys.
#include <fmt/core.h>

#include <cmath>

#include "app/catan/driver.hpp"
#include "app/coach/lessons.hpp"
#include "review/coach/kept_marks.hpp"
#include "review/panel/move_list.hpp"
#include "review/panel/verdict.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

std::unique_ptr<Session> short_bad_game(std::string_view game) {
    constexpr std::string_view seats = "medium,human,easy";
    if (game == "catan") return played_badly(Deals{game}.seeded(seats, 2), 70);
    // The second seat declines three deeds that would each complete a group.
    constexpr std::string_view position = R"({"turn": 1, "players": [{}, {"square": 15}, {}], "deeds": {
        "16": {"owner": 1}, "18": {"owner": 1}, "21": {"owner": 1}, "24": {"owner": 1},
        "26": {"owner": 1}, "27": {"owner": 1}, "37": {"owner": 0}, "39": {"owner": 0}}})";
    constexpr std::string_view steps = R"(["roll", {"dice": [2, 2]}, "decline",
        "roll", {"dice": [2, 2]}, "decline", "roll", {"dice": [2, 4]}, "decline"])";
    return Deals{game, "auctions=false"}.staged(seats, position, steps);
}

void end_game(Driver& driver) {
    driver.play({"menu", "end_now", "confirm.yes"});
}

bool shows_verdict_on(Driver& driver, const review::Judgement& move) {
    return position_of(driver) == move.step && driver.shows(move.played.words.english()) &&
           driver.shows(move.better.words.english()) && driver.shows(move.why.english());
}

/// So that no bot moves while a test looks at the game.
void pause_game(Driver& driver) {
    driver.click("pause");
    driver.settle();
}

}  // namespace

TEST_CASE("the review opens on one's own worst move, and the board follows the choice of another") {
    const std::string_view game = GENERATE("monopoly", "catan");
    Driver driver(short_bad_game(game), with_coach());
    pause_game(driver);
    end_game(driver);
    if (game == "monopoly") driver.put_mouse_away();
    const review::CoachFindings findings = findings_in(driver);
    const review::SeatReport& own = findings[seat_at(1)];
    REQUIRE(own.mistakes.size() >= 2);
    study(driver, {"review"});
    CHECK(shows_verdict_on(driver, own.mistakes[0]));
    CHECK(driver.shows(fmt::format("{}%", std::lround(own.accuracy.value_or(-1)))));
    CHECK(driver.shows("Own play"));
    for (const review::Total& total : own.totals) CHECK(driver.shows(total.text.english()));

    study(driver, {"coach.worst.1"});
    CHECK(shows_verdict_on(driver, own.mistakes[1]));
    CHECK(driver.shows(review::points_text(-review::points_of(own.mistakes[1].loss)).english()));
    CHECK(driver.layout_faults() == no_faults);

    study(driver, {"review.tab.3"});
    CHECK(std::cmp_equal(position_of(driver), driver.session().steps()));
    study(driver, {"review.tab.0", "verdict.replay"});
    CHECK(driver.can_click("timeline"));
    CHECK(shows_verdict_on(driver, own.mistakes[1]));

    study(driver, {"close", "coach.seat.2"});
    review::MoveList other;
    other.follow(findings[seat_at(2)]);
    CHECK(position_of(driver) ==
          (other.shown() != nullptr ? other.shown()->step : static_cast<int>(driver.session().steps())));
}

TEST_CASE("with only bots, the coach opens on the winner") {
    std::unique_ptr<Session> game = played_badly(Deals{"monopoly"}.seeded("human,human,human", 2), 70);
    for (const Seat seat : game->setup().everyone()) game->hand_over(seat, Level::easy);
    Driver driver(std::move(game), with_coach());
    pause_game(driver);
    end_game(driver);
    const review::SeatReport winner = findings_in(driver)[driver.session().pending().seat];
    REQUIRE_FALSE(winner.mistakes.empty());
    study(driver, {"review"});
    CHECK(shows_verdict_on(driver, winner.mistakes[0]));
}

TEST_CASE("in an unfinished game the coach shows the one person's hand and better move, and no other seat") {
    catan::Driver driver(missed_win(), with_coach());
    pause_game(driver);
    study(driver, {"menu", "review"});
    CHECK(driver.shows("Build a city"));
    CHECK(driver.shows_picture("card_ore"));
    CHECK_FALSE(driver.shows_picture("card_wool"));
    const std::vector<ui::Label>& labels = ui::drawn(driver.shell.kit()).labels;
    CHECK(std::ranges::any_of(
        labels, [](const ui::Label& label) { return label.floating && label.text == "Better"; }));
    CHECK_THAT(driver.refusal("coach.seat.1"), Catch::Contains("keep their cards hidden"));
}

TEST_CASE("the coach tells several people nothing of an unfinished game with hidden hands") {
    catan::Driver driver(missed_win("human,human,easy"), with_coach());
    driver.settle();
    study(driver, {"menu", "review"});
    CHECK(driver.shows("waits for the end of the game"));
    CHECK(driver.find("coach.worst.0") == nullptr);
    CHECK_FALSE(driver.shows_picture("card_ore"));
    study(driver, {"review.close", "menu", "replay"});
    CHECK_THAT(driver.refusal("last_mistake"), Catch::Contains("waits for the end of the game"));
}

TEST_CASE("a clean game is called one") {
    Driver driver(
        Deals{"monopoly", "auctions=false"}.staged(
            "human,easy",
            R"({"players": [{"square": 14}, {}], "deeds": {"16": {"owner": 0}, "18": {"owner": 0}}})",
            R"(["roll", {"dice": [2, 3]}, "buy"])"),
        with_coach());
    driver.settle();
    study(driver, {"menu", "review"});
    CHECK(driver.shows("A clean game"));
    CHECK(driver.find("verdict.try") == nullptr);
    CHECK(driver.layout_faults() == no_faults);
}

TEST_CASE("the coach's results are kept with the game, and read back from Saved games") {
    const ScratchFolder library;
    Driver driver(missed_group(), with_coach(library.path()));
    pause_game(driver);
    end_game(driver);
    study(driver, {"review"});
    const int worst = position_of(driver);
    const std::filesystem::path kept = list_games(library.path()).at(0).folder / review::marks_file;
    REQUIRE(std::filesystem::exists(kept));

    const bool lost = GENERATE(false, true);
    const auto long_ago = std::filesystem::last_write_time(kept) - std::chrono::hours{1};
    std::filesystem::last_write_time(kept, long_ago);
    if (lost) std::filesystem::remove(kept);
    study(driver, {"review.close", "results", "main_menu", "library", "shelf.2", "game.0.open"});
    CHECK(position_of(driver) == worst);
    CHECK((std::filesystem::last_write_time(kept) != long_ago) == lost);
}

TEST_CASE("the replay marks the mistakes, and steps from one to the next") {
    Driver driver(short_bad_game(GENERATE("monopoly", "catan")), with_coach());
    pause_game(driver);
    end_game(driver);
    const std::vector<review::Judgement> mistakes = review::notable_mistakes(findings_in(driver));
    REQUIRE(mistakes.size() >= 3);
    study(driver, {"replay"});
    CHECK(driver.find(fmt::format("mistake.{}", mistakes.size() - 1)) != nullptr);
    CHECK(driver.find(fmt::format("mistake.{}", mistakes.size())) == nullptr);

    driver.press(ui::Key::end);
    CHECK_FALSE(driver.can_click("next_mistake"));
    CHECK(driver.find("verdict.try") == nullptr);
    driver.press(ui::Key::p);
    CHECK(shows_verdict_on(driver, mistakes.back()));
    study(driver, {"mistake.0"});
    CHECK(shows_verdict_on(driver, mistakes[0]));
    CHECK_FALSE(driver.can_click("last_mistake"));
    study(driver, {"next_mistake"});
    CHECK(shows_verdict_on(driver, mistakes[1]));
    driver.press(ui::Key::n);
    CHECK(shows_verdict_on(driver, mistakes[2]));

    study(driver, {"verdict.try"});
    CHECK(driver.shell.table().asked() == mistakes[2].seat);
    study(driver, {"retry.back"});
    CHECK(shows_verdict_on(driver, mistakes[2]));
}

TEST_CASE("the Board tab has every hex of a wide map in sight") {
    catan::Driver driver(
        Deals{"catan", GENERATE("map=twin-lands", "map=long-strand")}.seeded("human,human,human", 1),
        with_coach());
    driver.settle();
    study(driver, {"menu", "review", "review.tab.4"});
    const float sheet_edge = driver.find("review.close")->rect.right();
    for (const catan::Corner corner : driver.grid().corners()) {
        const glm::vec2 pixel = driver.pixel_of(corner);
        CHECK(ui::Rect{sheet_edge, 0, 1280 - sheet_edge, 720}.contains(pixel));
    }
}

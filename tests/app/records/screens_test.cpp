// The records, as a player reaches them.
#include <fmt/core.h>

#include <thread>

#include "app/tour.hpp"
#include "core/spelling.hpp"
#include "support/bot_steps.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::app;
using records::made_up;
using records::released_save;

namespace {

ShellOptions at_home(const ScratchFolder& home) {
    return {.seed = 1, .library = home.path(), .settings = home / "config/settings.json"};
}

std::string text_of(Driver& driver, std::string_view id) {
    return driver.find(id) != nullptr ? driver.find(id)->text : "(no such widget)";
}

/// Ada, in pink with the whale, has beaten Medium three times. Bo is in sky blue.
void know_ada(const ScratchFolder& home) {
    std::vector<records::Result> results{made_up(0, {"easy", "Bo"})};
    for (int day = 1; day <= 3; ++day) {
        records::Finisher& ada =
            results.emplace_back(made_up(day, {"Ada", "medium", "medium", "medium"})).order[0];
        ada.color = 3;
        ada.token = 4;
    }
    records::add_to(home.path(), results);
}

const SeatSetup& started_seat(Driver& driver, int at) {
    driver.play({"starter.1"});
    driver.click("start");
    return driver.session().setup().seats.at(at);
}

/// Forty people with the longest names, of whom the first has played hundreds of games.
std::vector<std::string> know_a_crowd(const ScratchFolder& home) {
    const std::vector<SeatSetup> longest = with_longest_names(std::vector<SeatSetup>(max_seats));
    std::vector<std::string> names;
    for (std::size_t at = 0; at < 40; ++at) {
        const std::string whole(trimmed(longest[at % max_seats].name));
        names.push_back(at < max_seats ? whole : fmt::format("{} WWWWWWWWWWWWWWWWWWWWWWWW", at));
    }
    std::vector<records::Result> results;
    for (int day = 0; day < 300; ++day) {
        std::vector<std::string> order{names[0], "hard", names.at(1 + day % 39), "medium", "easy", "expert"};
        if (day % 3 == 0) std::swap(order[0], order[1]);
        for (records::Finisher& each : results.emplace_back(made_up(day, order)).order)
            each.accuracy = static_cast<float>(day * 37 % 101);
    }
    records::add_to(home.path(), results);
    return names;
}

}  // namespace

TEST_CASE("a game is recorded and judged as it ends, and outlives its save") {
    const ScratchFolder home;
    std::unique_ptr<Session> game = Deals{"monopoly"}.seeded("human,easy", 1);
    while (game->round() < 4 || game->pending() != Pending{Pending::Kind::decision, seat_at(0)})
        take_step(*game);
    ShellOptions options = at_home(home);
    options.coach_effort = 0.0F;
    Driver driver(std::move(game), options);
    driver.settle();
    driver.play({"menu", "end_now", "confirm.yes"});
    CHECK_THAT(read_file(home / records::records_file), mentions("Amber"));
    for (int waits = 0; read_file(home / records::records_file).find("accuracy") == std::string::npos;
         ++waits) {
        REQUIRE(waits < 12'000);
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }

    driver.play({"main_menu", "library", "game.0.delete", "confirm.yes", "close", "records"});
    CHECK(list_games(home.path()).empty());
    CHECK(text_of(driver, "person.0") == "Amber");
    CHECK(driver.find("person.1") == nullptr);
    CHECK(driver.shows("Easy bot"));
    CHECK(driver.shows("No rated game"));
    CHECK(driver.can_click("records.chart"));
}

TEST_CASE("old saves are judged while the records are open, and the chart leads to the review and back") {
    const ScratchFolder home;
    records::shelve(home.path(), "autosaves/old", released_save("monopoly-over"));
    ShellOptions options = at_home(home);
    options.coach_effort = 0.0F;
    Driver driver(nullptr, options);
    driver.settle();
    CHECK_THAT(read_file(home / records::records_file), !mentions("accuracy"));
    driver.click("records");
    driver.await_threads();
    driver.play({"person.1"});
    CHECK(driver.shows("1 game · 1 win"));
    driver.click("records.chart");
    driver.shell.await_disk();
    for (int frames = 0; frames < 10 && !driver.can_click("review.close"); ++frames) driver.frame();
    driver.click("review.close");
    driver.click("records.rename");
    CHECK(text_of(driver, "name") == "Fern");
}

TEST_CASE("a record is renamed, merged and deleted by keyboard, each time for good") {
    const ScratchFolder home;
    records::shelve(home.path(), "autosaves/old", released_save("catan-over"));
    {
        Driver driver(nullptr, at_home(home));
        driver.put_mouse_away();
        driver.play({"new.catan", "back", "records"});
        const auto rename_to = [&](std::u32string_view name) {
            driver.play({"records.rename"});
            driver.press_with(ui::Key::control, ui::Key::a);
            for (const char32_t letter : name) driver.send({ui::Typed{letter}});
            driver.press(ui::Key::enter);
            driver.settle();
        };
        REQUIRE(text_of(driver, "person.0") == "Amber");
        rename_to(U"Zoë {0} %s");
        CHECK(text_of(driver, "person.2") == "Zoë {0} %s");

        rename_to(U" skye");
        CHECK(driver.shows("Skye has a record already"));
        driver.play({"confirm.no"});
        CHECK(text_of(driver, "person.2") == "Zoë {0} %s");
        driver.play({"person.0"});
        rename_to(U"zoe {0} %S");
        driver.play({"confirm.yes"});
        CHECK(driver.find("person.2") == nullptr);

        driver.play({"person.0", "records.delete", "confirm.no"});
        CHECK(text_of(driver, "person.0") == "Skye");
        driver.play({"records.delete", "confirm.yes"});
        driver.press(ui::Key::escape);
        driver.play({"new.catan"});
        CHECK(text_of(driver, "seat.0.name") == "Zoë {0} %s");
        CHECK(driver.shell.close().empty());
    }
    Driver later(nullptr, at_home(home));
    later.play({"records"});
    CHECK(text_of(later, "person.0") == "Zoë {0} %s");
    CHECK(later.find("person.1") == nullptr);
}

TEST_CASE("a known name brings its look back at setup") {
    const ScratchFolder home;
    know_ada(home);
    Driver driver(nullptr, at_home(home));
    driver.play({"new.catan"});

    SECTION("when it is typed") {
        driver.type("seat.0.name", U"ADA ");
        const SeatSetup& seat = started_seat(driver, 0);
        CHECK(std::pair(seat.color, seat.token) == std::pair(3, 4));
        CHECK(driver.session().setup().seats.at(3).color == 0);
    }
    SECTION("but not when it only begins another") {
        driver.type("seat.0.name", U"Adam");
        const SeatSetup& seat = started_seat(driver, 0);
        CHECK(std::pair(seat.color, seat.token) == std::pair(0, 0));
        CHECK(driver.session().setup().seats.at(3).color == 3);
    }
    SECTION("when it is picked, with a level to play") {
        driver.put_mouse_away();
        CHECK_FALSE(driver.shows("Ready for"));
        driver.play({"seat.1.people", "person.0", "seat.2.people"});
        CHECK(driver.refusal("person.0") == "They have a seat already.");
        driver.play({"people.cancel"});
        CHECK(driver.shows("Ada: Ready for Hard"));
        driver.play({"advice"});
        CHECK(driver.find("advice") == nullptr);
        CHECK(started_seat(driver, 1) == SeatSetup{"Ada", human, 3, 4});
        CHECK(driver.session().setup().seats.at(2).controller == Level::hard);
    }
    SECTION("and one person cannot take two seats") {
        driver.play({"seat.1.people", "person.0"});
        driver.type("seat.0.name", U"ädä");
        CHECK_THAT(driver.refusal("start"), mentions("Two players are called"));
    }
}

TEST_CASE("the final standings say who is ready for the next level", "[layout]") {
    const ScratchFolder home;
    know_ada(home);
    Json save = released_save("catan-over");
    save["seats"][0]["name"] = "Ada";
    const std::array kinds{&Deals{"catan"}.seeded("human,human", 1)->kind()};
    Driver driver(read_game(kinds, save.dump()), at_home(home));
    driver.settle();
    REQUIRE(driver.can_click("rematch"));
    CHECK(driver.shows("Ready for Hard"));
    CHECK(driver.layout_faults() == no_faults);
}

TEST_CASE("a fault of the records' file is told") {
    const ScratchFolder home;
    know_ada(home);
    const bool newer = GENERATE(false, true);
    Json file = parse_json(read_file(home / records::records_file));
    file[newer ? "version" : "games"] = 2;
    write_file(home / records::records_file, file.dump());
    Driver driver(nullptr, at_home(home));
    driver.shell.await_disk();
    driver.frame();
    CHECK(driver.shows(newer ? "A newer Parlor wrote records.json" : "records.json.bad"));
    driver.play({"records"});
    CHECK(driver.shows("Ready for Hard"));
    CHECK(driver.can_click("records.delete") == !newer);
}

TEST_CASE("the records fit, from none to hundreds of games", "[layout]") {
    const ScratchFolder home;
    Tour tour(GENERATE(from_range(smallest_displays)), nullptr, at_home(home));
    tour.visit({"records", "records.close"});

    tour.expect_name("Ш");
    records::Result lone = made_up(-1, {"Ш", "expert"}, "monopoly");
    lone.order[0].accuracy = 100.0F;
    records::add_to(home.path(), {lone});
    tour.visit({"records", "records.game.1", "records.game.0"});
    tour.point_at_everything();
    tour.visit({"records.close"});

    const std::vector<std::string> names = know_a_crowd(home);
    for (const std::string& name : names) tour.expect_name(name);
    tour.visit({"records", "person.1"});
    for (int at = 0; text_of(tour, fmt::format("person.{}", at)) != names[0]; ++at) {
        REQUIRE(at < 2);
        tour.visit({fmt::format("person.{}", at + 1)});
    }
    tour.point_at_everything();
    tour.visit({"records.rename", "name.no", "records.delete", "confirm.no", "records.close", "new.catan",
                "seat.0.people", "person.1"});
    CHECK(tour.find("advice") != nullptr);
}

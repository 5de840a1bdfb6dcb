// The interface that floats over every game: chips, the last events, the log's drawer, speeds and tooltips.
#include <fmt/core.h>

#include "app/layout_faults.hpp"
#include "app/monopoly/driver.hpp"
#include "app/screens/toolbar.hpp"
#include "scene/game_log.hpp"
#include "scene/seat_chip.hpp"
#include "support/catch.hpp"

using namespace parlor;
using app::no_faults;

namespace {

/// The game time that passes until `turns` more have ended. A bot's thinking takes none.
float seconds_for_turns(app::Driver& driver, int turns) {
    constexpr float step = 0.1F;
    const int goal = driver.session().progress().turns + turns;
    float seconds = 0;
    while (driver.session().progress().turns < goal) {
        const bool moving = driver.shell.table().animating();
        driver.frame(moving ? step : 0);
        if (moving) seconds += step;
    }
    return seconds;
}

const ui::Label* label_with(app::Driver& driver, std::string_view part) {
    for (const ui::Label& label : ui::drawn(driver.shell.kit()).labels) {
        if (label.text.find(part) != std::string::npos) return &label;
    }
    return nullptr;
}

}  // namespace

TEST_CASE("six chips and the bank's fit the smallest screen") {
    app::Driver driver;
    ui::Kit& kit = driver.shell.kit();
    Seating seating;
    for (int at = 0; at < scene::most_seats_shown; ++at)
        seating.seats.push_back({fmt::format("Player {}", at), human, at, at});
    driver.shell.surface().begin_frame(ui::least_screen, 0);
    scene::HudAreas areas = app::play_areas(ui::screen(kit));
    areas.seats = scene::most_seats_shown;
    for (int at = 0; at < areas.seats; ++at)
        scene::draw_seat_chip(kit, driver.assets, areas, seating, static_cast<Seat>(at),
                              {.score = dollars(12'345)});
    scene::draw_bank_chip(kit, areas, verbatim("Round 1"));
    CHECK(ui::drawn(kit).panels.size() == 7);
    CHECK(app::layout_faults_of(kit, {}) == no_faults);
    render::Overlay overlay;
    driver.shell.surface().end_frame(overlay);
}

TEST_CASE("the last three events are shown, and a turn's details only in the open log") {
    app::Driver driver;
    ui::Kit& kit = driver.shell.kit();
    const Seating seating{default_seats({Level::easy, Level::easy})};
    scene::GameLog log;
    for (int turn = 0; turn < 4; ++turn) {
        const Seat seat = seat_at(turn % 2);
        log.begin_turn(seat);
        log.add(about(LogLine::Topic::money, {seat, verbatim(fmt::format("Told in full {}", turn))},
                      verbatim(fmt::format("Brief {}", turn))));
        log.add({seat, verbatim("No news")});
    }
    const auto draw = [&](bool drawer) {
        render::Overlay overlay;
        driver.shell.surface().begin_frame({1280, 720}, 0);
        drawer ? log.draw(kit, {0, 0, 280, 400}, seating)
               : log.draw_last_events(kit, {0, 0, 280, 400}, seating);
        driver.shell.surface().end_frame(overlay);
    };
    draw(false);
    for (int turn = 0; turn < 4; ++turn) CHECK(driver.shows(fmt::format("Brief {}", turn)) == (turn > 0));
    CHECK_FALSE(driver.shows("No news"));
    CHECK_FALSE(driver.shows("Told in full"));
    draw(true);
    for (int turn = 0; turn < 4; ++turn) {
        CHECK(driver.find(fmt::format("log.turn.{}", turn)) != nullptr);
        CHECK(driver.shows(fmt::format("Told in full {}", turn)) == (turn == 3));
    }
}

TEST_CASE("the log is closed at first, and an earlier turn opens to its details") {
    monopoly::Driver driver(monopoly::deals.staged(
        "human,human", "{}", R"(["roll", {"dice": [4, 6]}, "end_turn", "roll", {"dice": [4, 6]}])"));
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.settle();
    CHECK_FALSE(driver.shows("Amber rolls"));
    CHECK(driver.log_tells("Amber rolls"));
    driver.play({"log.open"});
    CHECK_FALSE(driver.shows("Amber rolls"));
    CHECK(driver.layout_faults() == no_faults);
    driver.press(ui::Key::escape);
    CHECK(driver.find("players") == nullptr);
    CHECK(std::ranges::none_of(ui::drawn(driver.shell.kit()).widgets,
                               [](const ui::Widget& widget) { return widget.id.starts_with("log.turn."); }));
}

TEST_CASE("bots have a speed of their own") {
    const auto bots_take = [](const char* speed) {
        monopoly::Driver driver(
            monopoly::deals.staged("human,easy,easy", "{}", R"(["roll", {"dice": [4, 6]}])"));
        driver.play({"speeds", speed});
        driver.click("end_turn");
        return seconds_for_turns(driver, 2);
    };
    const float normal = bots_take("speed.0");
    CHECK(bots_take("speed.2") == Approx(normal).epsilon(0.15));
    CHECK(bots_take("bot_speed.2") < normal / 2);
}

TEST_CASE("a turn with nothing left to do can end by itself") {
    monopoly::Driver driver(monopoly::deals.staged("human,human", "{}", R"(["roll", {"dice": [4, 6]}])"));
    driver.settle();
    CHECK(driver.can_click("end_turn"));
    driver.play({"menu", "settings", "auto_end_turn", "settings.done"});
    driver.press(ui::Key::escape);
    driver.settle();
    CHECK(driver.state().turn == seat_at(1));
}

TEST_CASE("a turn in which one could still build waits for its player") {
    monopoly::Driver driver(monopoly::deals.staged("human,human",
                                                   R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})",
                                                   R"(["roll", {"dice": [4, 6]}])"));
    driver.play({"menu", "settings", "auto_end_turn", "settings.done"});
    driver.press(ui::Key::escape);
    driver.settle();
    CHECK(driver.state().turn == seat_at(0));
}

TEST_CASE("a tooltip waits for the pointer to move, and keeps off the action card") {
    monopoly::Driver driver(monopoly::deals.staged("human,easy", "{}"));
    driver.play({"log.open"});
    CHECK_FALSE(driver.shows("Close the log"));
    driver.point_at(driver.find("log.open")->rect.centre() + 1.0F);
    CHECK(driver.shows("Close the log"));

    driver.point_at(driver.find("hint")->rect.centre());
    const ui::Label* tip = label_with(driver, "What would the Expert bot do");
    REQUIRE(tip != nullptr);
    CHECK(tip->rect.right() < driver.find("roll")->rect.x);
}

TEST_CASE("with several people, the next one's name shows large as their turn begins") {
    const bool alone = GENERATE(false, true);
    monopoly::Driver driver(
        monopoly::deals.staged(alone ? "human,easy" : "human,human", "{}", R"(["roll", {"dice": [4, 6]}])"));
    const auto name_is_large = [&] {
        return std::ranges::any_of(ui::drawn(driver.shell.kit()).labels, [](const ui::Label& label) {
            return label.text == "Skye" && label.rect.height > 40;
        });
    };
    driver.settle();
    driver.click("end_turn");
    for (int frame = 0; frame < 8; ++frame) driver.frame(0.1F);
    CHECK(name_is_large() == !alone);
    driver.settle();
    CHECK_FALSE(name_is_large());
}

TEST_CASE("the familiar terms replace ours at once, and leave the game's title") {
    app::Driver driver;
    const auto help_of = [&](const std::string& game) {
        std::string text;
        driver.play({"help." + game});
        for (int page = 0; driver.can_click(fmt::format("help.{}", page)); ++page) {
            driver.play({fmt::format("help.{}", page)});
            for (const ui::Label& label : ui::drawn(driver.shell.kit()).labels) text += label.text + ' ';
        }
        driver.play({"help.done"});
        return text;
    };
    CHECK_THAT(help_of("catan"), Catch::Contains("Scarecrow") && Catch::Contains("the Magpie"));
    driver.play({"settings", "familiar_terms", "settings.done"});
    CHECK_THAT(help_of("catan"), Catch::Contains("Knight") && Catch::Contains("the robber") &&
                                     Catch::Contains("Longest Road") && Catch::Contains("Magpie Isle") &&
                                     !Catch::Contains("Scarecrow") && !Catch::Contains("the Magpie"));
    CHECK(from_data("Ferries").in(english_in_familiar_terms()) == "Railroads");
    driver.play({"settings", "familiar_terms", "settings.done"});
    CHECK_THAT(help_of("catan"), Catch::Contains("Scarecrow"));
}

// The setup screen's players.
#include "app/driver.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

TEST_CASE("six can sit down, and the last of them can start") {
    Driver driver;
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.play({GENERATE("new.monopoly", "new.catan"), "add_seat", "add_seat"});
    CHECK(driver.find("add_seat") == nullptr);
    driver.play({"seat.5.level.0", "starter.6"});
    CHECK_FALSE(driver.shows("The highest throw"));
    driver.play({"start"});
    const std::vector<SeatSetup>& seats = driver.session().setup().seats;
    REQUIRE(seats.size() == 6);
    CHECK(seats[0] == SeatSetup{"Ruby", human, 5, 5});
    CHECK(seats[1].name == "Amber");
}

TEST_CASE("at a full table, a seat's portrait offers every token and colour, and swaps one that is taken") {
    Driver driver;
    driver.play({"new.monopoly", "add_seat", "add_seat", "seat.4.looks", "seat.4.color.0", "seat.4.token.1",
                 "looks.done", "seat.5.looks", "seat.5.token.7"});
    driver.press(ui::Key::escape);
    driver.play({"starter.1", "start"});
    const std::vector<SeatSetup>& seats = driver.session().setup().seats;
    CHECK(seats.at(0) == SeatSetup{"Amber", human, 4, 0});
    CHECK(seats.at(1) == SeatSetup{"Skye", Level::easy, 1, 4});
    CHECK(seats.at(4) == SeatSetup{"Sunny", Level::medium, 0, 1});
    CHECK(seats.at(5).token == 7);
}

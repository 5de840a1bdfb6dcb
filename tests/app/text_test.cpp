#include "app/driver.hpp"
#include "support/catch.hpp"

using namespace parlor;
using app::Driver;

TEST_CASE("a game starts with a name in any script that the system has a font for") {
    const auto [typed, name] =
        GENERATE(table<std::u32string, std::string>({{U"Jose\u0301", "Jos\u00E9"},
                                                     {U"Café €6", "Café €6"},
                                                     {U"ßłőșəɓễẃ ἈΩς ёїқ", "ßłőșəɓễẃ ἈΩς ёїқ"},
                                                     {U"小明", "小明"},
                                                     {U"محمد", "محمد"},
                                                     {U"\U00010300", "\U00010300"}}));
    Driver driver;
    driver.play({"new.monopoly", "starter.1"});
    driver.type("seat.0.name", typed);
    driver.play({"start"});
    CHECK(driver.session().setup().seats.at(0).name == name);
    CHECK(driver.shows(name));
}

TEST_CASE("two spellings of one name are the same name, and a name that no font has is refused") {
    Driver driver;
    driver.play({"new.monopoly"});
    driver.type("seat.0.name", U"Jos\u00E9");
    driver.type("seat.1.name", U"Jose\u0301");
    CHECK_THAT(driver.refusal("start"), mentions("Jos\u00E9"));
    driver.type("seat.1.name", U"\U0003FFFD");
    CHECK_FALSE(driver.can_click("start"));
    driver.type("seat.1.name", U"Josef");
    CHECK(driver.can_click("start"));
}

// The review, by clicking.
#include "app/driver.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

TEST_CASE("the review opens from a game's menu, and gives the game back as it was") {
    Driver driver(Deals{GENERATE("monopoly", "catan")}.seeded("human,human", 1));
    driver.play({"menu", "review"});
    CHECK(driver.find("menu") == nullptr);
    CHECK(driver.layout_faults() == no_faults);
    driver.press(ui::Key::escape);
    driver.settle();
    CHECK(driver.can_click("menu"));
    CHECK(driver.session().steps() == 0);
}

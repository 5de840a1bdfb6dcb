// Each panel of a game in play, from a position.
#include "app/monopoly/driver.hpp"
#include "parlor/monopoly/rules.hpp"
#include "support/catch.hpp"
#include "ui/widgets.hpp"

using namespace parlor;
using namespace parlor::monopoly;

TEST_CASE("a deed for sale shows every rent, and a disabled Buy says why") {
    Driver driver(deals.staged("human,human",
                               R"({"players": [{"cash": 50}, {}], "deeds": {"5": {"owner": 0}}})",
                               R"(["roll", {"dice": [2, 4]}])"));
    for (const char* sum : {"$6", "$12", "$30", "$90", "$270", "$550"}) CHECK(driver.shows(sum));
    CHECK_FALSE(driver.shows("$400"));
    driver.point_at(driver.find("buy")->rect.centre());
    CHECK(driver.shows("You do not have the cash for this deed."));

    driver.play({"raise", "buy"});
    CHECK(driver.state().owner(6) == seat_at(0));
    CHECK(driver.player(0).cash == 50);
}

TEST_CASE("hovering finds the right deed after an orbit, a pan and a zoom, at any scale") {
    Driver driver(deals.seeded("human,human", 1));
    driver.resize(GENERATE(glm::ivec2{1280, 720}, glm::ivec2{2560, 1440}));
    const glm::vec2 middle = driver.shell.camera().pixel_of({});
    driver.drag(ui::Button::left, middle, middle + glm::vec2{170, -30});
    driver.drag(ui::Button::right, middle, middle + glm::vec2{10, 10});
    driver.shell.surface().queue(ui::WheelTurned{-2});
    driver.settle();
    CHECK(driver.shell.camera().goal().yaw < -20);
    CHECK(driver.shell.camera().goal().zoom < 0.8F);

    driver.point_at(driver.pixel_of(12));
    CHECK(driver.shows("Wind Mill"));
    CHECK(driver.shows("4 × the roll"));
    CHECK(driver.shows("10 × the roll"));
    CHECK(driver.shows("This is a utility."));
    driver.point_at(driver.pixel_of(34));
    CHECK(driver.shows("Pearl Parade"));
    CHECK_FALSE(driver.shows("Wind Mill"));
}

TEST_CASE("a hovered deed never covers the action card") {
    Driver driver(deals.seeded("human,human", 1));
    driver.resize(GENERATE(glm::ivec2{1280, 720}, glm::ivec2{960, 540}));
    const float card_edge = driver.find("roll")->rect.x - ui::padding;
    for (const Square deed : {1, 3, 31, 35, 39}) {
        driver.point_at(driver.pixel_of(deed));
        REQUIRE(driver.shows("Price $"));
        for (const ui::Label& label : ui::drawn(driver.shell.kit()).labels)
            CHECK((!label.floating || label.rect.right() < card_edge));
    }
}

TEST_CASE("a click on one's own street builds, sells and mortgages right there") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})"));
    CHECK(driver.shows("Pick a glowing street to build on."));
    driver.click_square(3);
    CHECK(glm::distance(driver.find("build.3")->rect.centre(), driver.pixel_of(3)) < 200);
    driver.click("build.3");
    CHECK_THAT(driver.refusal("build.3"), mentions("Build evenly"));
    CHECK_THAT(driver.refusal("mortgage.3"), mentions("Sell this group's buildings"));
    // No waiting in between: the falling house must not swallow a click.
    for (const char* id : {"sell_building.3", "mortgage.3", "unmortgage.3"}) driver.click(id);
    CHECK(driver.player(0).cash == 1500 - 50 + 25 + 30 - 33);

    SECTION("the next street takes the popover, and Enter builds there without rolling") {
        driver.click_square(1);
        CHECK(driver.find("build.3") == nullptr);
        driver.press(ui::Key::enter);
        CHECK(driver.state().level(1) == 1);
        CHECK(prompt(driver.state()) == Prompt::roll);
    }
    SECTION("Escape closes it, and opens no menu") {
        driver.press(ui::Key::escape);
        CHECK(driver.find("build.3") == nullptr);
        CHECK(driver.can_click("roll"));
    }
    SECTION("a roll closes it") {
        driver.click("roll");
        CHECK(driver.find("build.3") == nullptr);
    }
}

TEST_CASE("the keys open a street's popover, start there, and go back to the board") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"1": {"owner": 0}}})"));
    driver.settle();
    driver.put_mouse_away();
    const std::string& focus = ui::focus(driver.shell.kit());
    driver.press(ui::Key::b);
    for (int presses = 0; presses < 60 && focus != "square.0"; ++presses)
        driver.press(presses % 2 == 0 ? ui::Key::down : ui::Key::right);
    for (const ui::Key key : {ui::Key::left, ui::Key::enter, ui::Key::tab}) driver.press(key);
    CHECK(focus == "mortgage.1");
    for (const ui::Key key : {ui::Key::enter, ui::Key::escape, ui::Key::b}) driver.press(key);
    CHECK(driver.state().mortgaged.contains(1));
    CHECK(focus == "square.1");
}

TEST_CASE("the Properties panel builds, sells and mortgages many deeds at once") {
    Driver driver(deals.staged("human,human", R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})"));
    driver.play({"manage"});
    for (const char* id :
         {"build.1", "build.3", "build.3", "sell_building.3", "sell_all.1", "mortgage.1", "unmortgage.1"})
        driver.click(id);
    CHECK(driver.player(0).cash == 1500 - 150 + 75 + 30 - 33);
}

TEST_CASE("with uneven building, the Properties panel builds one street up and sells from any") {
    Driver driver(app::Deals{"monopoly", "even_building=false"}.staged(
        "human,human", R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})"));
    driver.play({"manage", "build.3", "build.3", "build.3", "build.1", "sell_building.1"});
    CHECK(driver.state().level(1) == 0);
    CHECK(driver.state().level(3) == 3);
    driver.play({"build.3"});
    CHECK(driver.state().level(3) == driver.match().rules().options.hotel_level());
}

TEST_CASE("the wages, the fine and the first lap are told as the house rules have them") {
    Driver driver(app::Deals{"monopoly", "salary=350 jail_fine=120 first_lap_buying=false"}.staged(
        "human,human", R"({"players": [{"square": 10, "in_jail": true}, {}]})"));
    driver.settle();
    CHECK(driver.find("pay_fine")->text == "Pay $120");
    CHECK(driver.shows("On the first lap"));
    driver.point_at(driver.pixel_of(start_square));
    CHECK(driver.shows("collect $350"));
    driver.point_at(driver.pixel_of(jail_square));
    CHECK(driver.shows("pay $120"));
}

TEST_CASE("a chip opens to its seat's holdings, and the Bank's to its stock") {
    Driver driver(deals.staged(
        "human,human", R"({"deeds": {"1": {"owner": 1, "houses": 1}, "3": {"owner": 1, "houses": 1}}})"));
    const auto point_at_label = [&](std::string_view text) {
        const std::vector<ui::Label>& labels = ui::drawn(driver.shell.kit()).labels;
        const auto found =
            std::ranges::find_if(labels, [&](const ui::Label& each) { return each.text.ends_with(text); });
        REQUIRE(found != labels.end());
        driver.point_at(found->rect.centre());
    };
    CHECK_FALSE(driver.shows("Worth"));
    point_at_label("Skye");
    CHECK(driver.shows("Worth $1,720"));
    point_at_label("Round 1");
    CHECK(driver.shows("The Bank has 30 houses and 12 hotels left."));
    CHECK_FALSE(driver.shows("Worth"));
}

TEST_CASE(
    "Roll, Buy, End turn, Bid, Pay, Accept and Continue are in one spot, and so is each way to say no") {
    const auto [position, steps, yes,
                no] = GENERATE(table<const char*, std::string_view, const char*, const char*>({
        {"{}", R"(["roll", {"dice": [4, 6]}])", "end_turn", "manage"},
        {"{}", R"(["roll", {"dice": [2, 4]}])", "buy", "decline"},
        {"{}", declines_square_6, "bid", "pass"},
        {R"({"players": [{"cash": 5}, {}]})", R"(["roll", {"dice": [1, 3]}])", "pay_debt", "manage"},
        {R"({"deeds": {"5": {"owner": 1}}})",
         R"([{"type": "offer", "to": 1, "give": {"cash": 9}, "get": {"deeds": [5]}}])", "accept", "reject"},
        {"{}", R"(["roll", {"dice": [3, 4]}])", "continue", nullptr},
    }));
    ui::Rect main;
    ui::Rect second;
    {
        Driver rolling(deals.seeded("human,human", 1));
        main = rolling.find("roll")->rect;
        second = rolling.find("manage")->rect;
    }
    Driver driver(deals.staged("human,human", position, steps, "official"));
    driver.settle();
    REQUIRE(driver.find(yes) != nullptr);
    CHECK(driver.find(yes)->rect == main);
    if (no != nullptr) CHECK(driver.find(no)->rect.contains(second.centre()));
}

TEST_CASE("a click that comes just as Buy gives way to End turn does not end the turn") {
    Driver driver(deals.staged("human,human", "{}", R"(["roll", {"dice": [2, 4]}])"));
    driver.click("buy");
    while (!driver.can_click("end_turn")) driver.frame();
    const auto click_again = [&] {
        driver.send({ui::ButtonChanged{ui::Button::left, true}, ui::ButtonChanged{ui::Button::left, false}});
    };
    driver.frame(0.1F);
    click_again();
    CHECK(driver.state().turn == seat_at(0));
    driver.frame(0.3F);
    click_again();
    CHECK(driver.state().turn == seat_at(1));
}

TEST_CASE("a turn ends by itself only when there is nothing to build or unmortgage") {
    const auto [position, ends] = GENERATE(table<const char*, bool>({
        {R"({"deeds": {"1": {"owner": 0}}})", true},
        {R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})", false},
        {R"({"players": [{"cash": 49}, {}], "deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})", true},
        {R"({"deeds": {"1": {"owner": 0, "mortgaged": true}}})", false},
    }));
    Driver driver(deals.staged("human,human", position, R"(["roll", {"dice": [2, 4]}])"));
    driver.play({"menu", "settings", "auto_end_turn", "settings.done"});
    if (driver.can_click("resume")) driver.play({"resume"});
    driver.play({"decline"});
    CHECK((driver.state().turn == seat_at(1)) == ends);
}

TEST_CASE("raise it for me covers a debt, and the log explains the sum") {
    Driver driver(deals.staged("human,human", R"({"players": [{"cash": 10, "square": 34}, {}],
        "deeds": {"5": {"owner": 0}, "37": {"owner": 1}, "39": {"owner": 1}}})",
                               R"(["roll", {"dice": [2, 3]}])"));
    CHECK(driver.log_tells(
        "Amber owes Skye $100 in rent. That is twice the usual $50, because Skye owns the whole "
        "Gold group."));
    CHECK_THAT(driver.refusal("declare_bankruptcy"), mentions("You can still raise"));
    driver.point_at(driver.find("raise")->rect.centre());
    CHECK(driver.shows("This mortgages South Ferry."));
    if (GENERATE(false, true)) {
        driver.play({"raise"});
    } else {
        driver.press(ui::Key::enter);
        driver.settle();
    }
    driver.play({"pay_debt"});
    CHECK(driver.player(0).cash == 10);
    CHECK(driver.shows("$100 to Skye"));
    CHECK(driver.log_tells("Amber pays Skye $100 in rent for Lantern Point."));
}

TEST_CASE("jail has a button for each way out") {
    Driver driver(deals.staged("human,human",
                               R"({"players": [{"square": 10, "in_jail": true, "jail_cards": 1}, {}]})"));
    CHECK(driver.find("roll")->text == "Roll for doubles");
    const auto [id, cash] = GENERATE(table<const char*, int>({{"pay_fine", 1450}, {"use_jail_card", 1500}}));
    driver.play({id});
    CHECK_FALSE(driver.player(0).in_jail);
    CHECK(driver.player(0).cash == cash);
}

TEST_CASE("a person's card waits to be read") {
    Driver driver(deals.staged("human,human", R"({"round": 1})", R"(["roll", {"dice": [3, 4]}])"));
    driver.settle();
    const auto held = [&] {
        return std::ranges::count(driver.frame().scene.items, render::Layer::held, &render::Item::layer);
    };
    CHECK(held() == 2);
    driver.play({"continue"});
    CHECK(held() == 0);
}

TEST_CASE("the space bar rolls and skips, but never buys") {
    Driver driver(deals.staged("human,human", R"({"round": 1})", R"(["roll", {"dice": [2, 4]}])"));
    for (int press = 0; press < 3; ++press) driver.press(ui::Key::space);
    CHECK(prompt(driver.state()) == Prompt::buy);
    driver.play({"decline"});
    driver.press(ui::Key::space);
    CHECK(driver.state().turn == seat_at(1));
}

TEST_CASE("resigning asks first") {
    Driver driver(deals.seeded("human,human,human", 1));
    driver.play({"resign", "confirm.no"});
    CHECK_FALSE(driver.player(0).bankrupt());
    driver.play({"resign"});
    driver.click("confirm.yes");
    while (!driver.shows("Leaving the game")) driver.frame();
    CHECK(driver.log_tells("Amber resigns"));
    CHECK(driver.player(0).bankrupt());
}

TEST_CASE("the second half of a double click does not land on what takes the button's place") {
    const app::ShellOptions at_once{.pace = scene::Pace{.instant = true}};
    SECTION("the rival's Accept") {
        Driver driver(deals.staged("human,human", R"({"deeds": {"5": {"owner": 1}}})"), at_once);
        driver.play({"trade", "trade.deed.5", "give.cash+10"});
        driver.double_click("offer");
        CHECK(prompt(driver.state()) == Prompt::trade);
    }
    SECTION("whatever follows Roll") {
        Driver driver(deals.seeded("human,human", GENERATE(1, 2, 3)), at_once);
        driver.double_click("roll");
        CHECK(driver.state().turn == seat_at(0));
        CHECK(driver.player(0).deeds.empty());
        CHECK(driver.session().progress().throws == 1);
    }
    SECTION("the next bidder's Pass") {
        Driver driver(deals.staged("human,human", R"({"round": 1})", declines_square_6, "official"), at_once);
        driver.double_click("pass");
        CHECK(prompt(driver.state()) == Prompt::bid);
    }
    SECTION("but the same button counts twice") {
        Driver driver(deals.seeded("human,human", 1), at_once);
        driver.play({"trade"});
        driver.double_click("give.cash+100");
        CHECK(driver.find("give.cash")->text == "$200");
    }
}

TEST_CASE("what is built on a group at one go is one line of the log, also after an undo") {
    Driver driver(deals.staged(
        "human,human", R"({"deeds": {"1": {"owner": 0, "houses": 2}, "3": {"owner": 0, "houses": 2}}})"));
    driver.play({"manage", "build.1", "build.3", "build.1", "manager.close"});
    CHECK(driver.log_tells("Amber builds 2 houses and 1 hotel on the Slate group for $150."));
    CHECK_FALSE(driver.log_tells("builds a house"));
    driver.play({"undo"});
    CHECK(driver.log_tells("Amber builds 2 houses on the Slate group for $100."));
    CHECK_FALSE(driver.log_tells("hotel on"));
}

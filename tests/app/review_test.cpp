// The review, by clicking.
#include <thread>

#include "app/driver.hpp"
#include "review/panel/figures.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

/// The review works on threads of its own, so the fake clock cannot hurry it.
void await_widget(Driver& driver, std::string_view id) {
    while (driver.find(id) == nullptr) {
        REQUIRE_FALSE(driver.shows("No single turn"));
        REQUIRE_FALSE(driver.shows("cannot be reviewed"));
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        driver.frame();
    }
}

/// Without waiting for the table to rest, which it does only when the last playout is in.
void click_through(Driver& driver, std::string_view id) {
    driver.click(id);
    driver.frame();
    CHECK(driver.layout_faults() == no_faults);
}

}  // namespace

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

TEST_CASE(
    "a finished game's review has four tabs of facts, and its turning points and chart lead into the "
    "replay") {
    std::unique_ptr<Session> game = Deals{GENERATE("monopoly", "catan")}.seeded("human,human,human", 2);
    take_steps(*game, 100'000);
    const auto steps = static_cast<float>(game->steps());
    Driver driver(std::move(game));
    driver.settle();
    driver.click("review");
    driver.click("review.tab.1");
    await_widget(driver, "review.turn.0");

    click_through(driver, "review.tab.2");
    CHECK(driver.can_click("review.luck"));
    click_through(driver, "review.tab.3");
    CHECK(driver.shows("fair dice"));
    const std::size_t bare = driver.frame().scene.items.size();
    click_through(driver, "review.tab.4");
    CHECK(driver.frame().scene.items.size() > bare);

    click_through(driver, "review.tab.1");
    click_through(driver, "review.turn.0");
    CHECK(driver.can_click("timeline"));
    CHECK(driver.shell.table().status().steps > 0);
    click_through(driver, "close");
    click_through(driver, "review.chart");
    CHECK(static_cast<float>(driver.shell.table().status().steps) / steps == Approx(0.5).margin(0.25));
    click_through(driver, "close");
    click_through(driver, "review.close");
    CHECK(driver.can_click("results"));
}

TEST_CASE("the review's list and its chart give each turning point the same round") {
    std::unique_ptr<Session> game = Deals{"monopoly"}.seeded("human,human", 2);
    take_steps(*game, 100'000);
    Driver driver(std::move(game));
    driver.settle();
    driver.click("review");
    driver.click("review.tab.1");
    await_widget(driver, "review.turn.1");
    const auto round_in = [&](ui::Rect rect) {
        for (const ui::Label& label : ui::drawn(driver.shell.kit()).labels) {
            if (label.text.starts_with("Round ") && rect.contains(label.rect.centre())) return label.text;
        }
        return std::string();
    };
    int compared = 0;
    for (char at = '0'; driver.can_click(std::string("review.turn.") + at); ++at) {
        const ui::Rect row = driver.find(std::string("review.turn.") + at)->rect;
        driver.point_at(row.centre());
        // The list may grow shorter as the curves are refined.
        if (round_in(row).empty()) break;
        CHECK(round_in({0, 0, row.x, 720}) == round_in(row));
        ++compared;
    }
    CHECK(compared > 0);
}

TEST_CASE("the review rounds and shortens its figures") {
    const review::Wording money{.money = true};
    const review::Wording cards;
    CHECK(review::short_text(money, 999.4).english() == "$999");
    CHECK(review::short_text(money, 999.6).english() == "$1k");
    CHECK(review::short_text(money, -1249).english() == "−$1.2k");
    CHECK(review::short_text(cards, 12'400'000).english() == "12M");
    CHECK(review::balance_text(money, 1250).english() == "+$1,250");
    CHECK(review::balance_text(money, 12'500.5).english() == "+$13k");
    CHECK(review::balance_text(cards, -3.96).english() == "−4.0");
    CHECK(review::balance_text(cards, -0.04).english() == "0");
    CHECK(percent_text(0.999F).english() == ">99%");
}

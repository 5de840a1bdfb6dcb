// Among several people, a hand is shown only by a deliberate act.
#include "app/catan/driver.hpp"
#include "catan/rules/names.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using app::no_faults;
using ui::Key;

namespace {

std::unique_ptr<Session> three_people(std::string_view steps = idle_roll) {
    return deals.staged("human,human,human",
                        around_the_eight(R"("hands": [[8,0,0,0,0],[0,8,0,0,0],[0,0,0,0,1]],
                                            "development": [{"knight": 1}, {"knight": 1}, {"knight": 1}])"),
                        steps);
}

std::string with_scarecrows(int turn) {
    return around_the_eight(R"("development": [{"knight": 1}, {"knight": 1}, {}], "turn": )" +
                            std::to_string(turn));
}

constexpr std::string_view a_seven = R"(["roll", {"dice": [3, 4]}])";

/// Runs frames for so long, and returns whether a hand was up in any of them.
bool hand_comes_up(Driver& driver, float seconds) {
    constexpr float step = 0.1F;
    bool up = driver.hand_is_up();
    for (int frame = 0; frame < std::lround(seconds / step); ++frame) {
        driver.frame(step);
        up = up || driver.hand_is_up();
    }
    return up;
}

void click_again(Driver& driver) {
    driver.send({ui::ButtonChanged{ui::Button::left, true}, ui::ButtonChanged{ui::Button::left, false}});
}

/// Plays up to a change of hands, and ends with the click or the Enter that makes it.
void hand_over(Driver& driver, std::string_view how) {
    driver.settle();
    driver.show_hand();
    if (how == "discard") {
        for (int card = 0; card < 4; ++card) driver.click("discard.brick");
        return;
    }
    if (how == "answer") {
        driver.play({"trade", "give.brick", "get.ore", "offer", "reject.1"});
        return driver.click("reject.2");
    }
    if (how == "undo") {
        driver.play({"end_turn"});
        driver.show_hand();
        return driver.click("undo");
    }
    if (how == "seat") {
        driver.play({"menu", "players", "player.2.level.1"});
        return driver.click("done");
    }
    if (how == "replay" || how == "review") {
        driver.click("menu");
        driver.click(how);
        return driver.click(how == "replay" ? "close" : "review.close");
    }
    if (how == "menu") {
        driver.play({"menu", "main_menu", "confirm.yes"});
        return driver.click("resume");
    }
    driver.click("end_turn");
}

}  // namespace

TEST_CASE("no repeated Enter or click shows a hand, at any change of hands, speed or delay") {
    constexpr scene::Pace max{.instant = true};
    const auto [how, pace] = GENERATE_COPY(table<std::string, scene::Pace>({{"turn", {1}},
                                                                            {"turn", {4}},
                                                                            {"turn", max},
                                                                            {"discard", {4}},
                                                                            {"discard", max},
                                                                            {"answer", {4}},
                                                                            {"answer", max},
                                                                            {"undo", max},
                                                                            {"seat", max},
                                                                            {"replay", max},
                                                                            {"review", max},
                                                                            {"menu", max}}));
    const bool by_keys = GENERATE(false, true);
    CAPTURE(how, pace.speed, pace.instant, by_keys);
    Driver driver(three_people(how == "discard" ? a_seven : idle_roll), {.pace = pace, .seed = 1});
    if (by_keys) driver.put_mouse_away();
    hand_over(driver, how);
    driver.frame();
    while (driver.find("curtain") == nullptr) driver.frame();
    for (const float delay : {0.0F, 0.3F, 0.6F, 3.0F}) {
        CHECK_FALSE(hand_comes_up(driver, delay));
        if (by_keys) {
            driver.press(Key::enter);
        } else {
            click_again(driver);
        }
    }
    CHECK_FALSE(hand_comes_up(driver, 1));
    // The game's menu button lies where the replay's Close was.
    if (driver.find("resume") != nullptr) driver.play({"resume"});
    driver.settle();
    if (!by_keys) driver.point_at({});
    if (driver.find("curtain") == nullptr) driver.play({"reject.1", "reject.2"});
    driver.show_hand();
    CHECK(driver.hand_is_up());
}

TEST_CASE("no key alone shows a hand, pressed or held, wherever the ring is") {
    Driver driver(three_people());
    driver.settle();
    const std::string ring = GENERATE("", "curtain", "peek.0", "peek.1");
    for (int code = 0; code < static_cast<int>(Key::count); ++code) {
        const auto key = static_cast<Key>(code);
        CAPTURE(ring, code);
        if (!ring.empty()) driver.focus_on(ring);
        driver.send({ui::KeyChanged{key, true}, ui::KeyChanged{key, true, true}});
        CHECK_FALSE(hand_comes_up(driver, 0.6F));
        driver.send({ui::KeyChanged{key, false}});
        driver.settle();
        // Whatever it opened is closed again.
        if (driver.find("curtain") == nullptr) driver.press(Key::escape);
        if (driver.can_click("unpause")) driver.press(Key::p);
        if (driver.can_click("back")) driver.press(Key::escape);
        driver.settle();
        REQUIRE(driver.can_click("curtain"));
    }
}

TEST_CASE("a person's own key neither builds nor shows the next hand") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[1,1,0,0,0],[0,0,0,0,0],[0,0,0,0,0]],
        "development": [{"knight": 1}, {"knight": 1}, {}])"),
                               idle_roll));
    driver.settle();
    driver.point_at(driver.find("curtain")->rect.centre());
    CHECK(driver.shows("(Ctrl+1)"));
    for (int presses = 0; presses < 2; ++presses) driver.press_with(Key::control, Key::one);
    CHECK(driver.hand_is_up());
    CHECK(ui::drawn(driver.shell.kit()).targets.empty());
    driver.press(Key::space);
    driver.settle();
    driver.press_with(Key::control, Key::one);
    CHECK_FALSE(hand_comes_up(driver, 1));
}

TEST_CASE("Show my hand takes no click until the pointer has left it, if it has come up under the pointer") {
    Driver driver(three_people());
    driver.settle();
    const glm::vec2 button = driver.find("curtain")->rect.centre();
    SECTION("for the next person") {
        driver.play({"curtain"});
        driver.press(Key::space);
    }
    SECTION("from under a dialog") {
        driver.press(Key::escape);
        driver.click_pixel(button);
        REQUIRE(driver.find("curtain") == nullptr);
        driver.press(Key::escape);
    }
    driver.settle();
    driver.click_pixel(button);
    CHECK_FALSE(hand_comes_up(driver, 1));
    driver.point_at({});
    driver.play({"curtain"});
    CHECK(driver.hand_is_up());
}

TEST_CASE("a hand that has been shown hides again") {
    Driver driver(three_people());
    driver.settle();
    driver.play({"curtain"});
    REQUIRE(driver.hand_is_up());
    SECTION("with its button") {
        driver.click("hide_hand");
    }
    SECTION("with Escape") {
        driver.press(Key::escape);
    }
    SECTION("after a trade") {
        driver.play({"trade", "rate.brick", "get.ore"});
        driver.click("bank_trade");
    }
    SECTION("as a card is played, before the Magpie is sent") {
        driver.play({"hand.knight"});
        driver.click("play");
    }
    CHECK_FALSE(hand_comes_up(driver, 2));
    CHECK(driver.state().turn == seat_at(0));
}

TEST_CASE("the opening is played face down, and so is the first roll") {
    Driver driver(deals.seeded("human,human", 1));
    for (driver.settle(); driver.state().opening; driver.settle()) {
        CHECK(driver.find("curtain") == nullptr);
        driver.click_pixel(ui::drawn(driver.shell.kit()).targets.at(0).pixel);
    }
    REQUIRE_FALSE(driver.cards(0).empty());
    const std::string held = "card_" + std::string(name_in(resource_names, driver.cards(0).nth(0)));
    CHECK_FALSE(driver.shows_picture(held));
    CHECK(driver.can_click("roll"));
    driver.play({"curtain"});
    CHECK(driver.shows_picture(held));
}

TEST_CASE("the last person's hand stays down when the other hands their seat to a bot") {
    Driver driver(deals.staged("human,human,easy", with_scarecrows(1), idle_roll));
    driver.settle();
    driver.play({"curtain", "menu", "players", "player.1.level.1"});
    CHECK_FALSE(driver.hand_is_up());
    driver.play({"done"});
    CHECK_FALSE(driver.hand_is_up());
    driver.play({"curtain"});
    CHECK(driver.hand_is_up());
}

TEST_CASE("a lone person's hand is still up after a replay") {
    Driver driver(deals.staged("human,easy,easy", with_scarecrows(0), idle_roll));
    driver.settle();
    driver.play({"menu", "replay", "close"});
    CHECK(driver.hand_is_up());
}

TEST_CASE("in a rival's turn and during an offer, a hand is peeked at for as long as it is held") {
    Driver driver(three_people());
    driver.settle();
    if (GENERATE(false, true)) driver.play({"curtain", "trade", "give.brick", "get.ore", "offer"});
    const auto sees_lumber = [&] {
        return std::ranges::count(ui::drawn(driver.shell.kit()).labels, "8", &ui::Label::text);
    };
    const auto face_down = sees_lumber();
    SECTION("with the mouse, for which a click is too short") {
        driver.click("peek.1");
        CHECK_FALSE(hand_comes_up(driver, 1));
        driver.send({ui::ButtonChanged{ui::Button::left, true}});
        CHECK_FALSE(hand_comes_up(driver, 0.2F));
        CHECK(hand_comes_up(driver, 0.4F));
        CHECK(sees_lumber() > face_down);
        driver.send({ui::ButtonChanged{ui::Button::left, false}});
    }
    SECTION("with the keys") {
        driver.send({ui::KeyChanged{Key::control, true}});
        driver.press(Key::two);
        CHECK(driver.hand_is_up());
        CHECK(sees_lumber() > face_down);
        driver.send({ui::KeyChanged{Key::control, false}});
    }
    CHECK_FALSE(hand_comes_up(driver, 1));
    CHECK(driver.layout_faults() == no_faults);
}

TEST_CASE("on one's own move, a tap of one's key leaves the hand up, and a hold is a peek") {
    Driver driver(three_people());
    driver.settle();
    const bool holds = GENERATE(false, true);
    driver.send({ui::KeyChanged{Key::control, true}});
    driver.press(Key::one);
    CHECK(hand_comes_up(driver, 0.1F));
    for (int frame = 0; holds && frame < 10; ++frame) driver.frame(0.1F);
    driver.send({ui::KeyChanged{Key::control, false}});
    driver.settle();
    CHECK(driver.hand_is_up() == !holds);
}

TEST_CASE("holding Show my hand shows it only until it is let go") {
    Driver driver(three_people());
    driver.settle();
    driver.send(
        {ui::PointerMoved{driver.find("curtain")->rect.centre()}, ui::ButtonChanged{ui::Button::left, true}});
    CHECK(hand_comes_up(driver, 0.6F));
    driver.send({ui::ButtonChanged{ui::Button::left, false}});
    CHECK_FALSE(hand_comes_up(driver, 1));
}

TEST_CASE("the last person's hand goes down after a replay, once the screen has been shared") {
    Driver driver(deals.staged("human,human,easy", with_scarecrows(0)));
    driver.play({"menu", "players", "player.1.level.1", "done"});
    driver.show_hand();
    CHECK(driver.hand_is_up());
    driver.play({"menu", "replay"});
    CHECK_FALSE(driver.hand_is_up());
    driver.play({"close"});
    CHECK_FALSE(driver.hand_is_up());
}

// Among several people, a hand is shown only by a deliberate act.
#include "app/catan/driver.hpp"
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
        return driver.click("discard");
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
    const std::size_t steps = driver.session().steps();
    for (const float delay : {0.0F, 0.3F, 0.6F, 3.0F}) {
        CHECK_FALSE(hand_comes_up(driver, delay));
        if (by_keys) {
            driver.press(Key::enter);
        } else {
            click_again(driver);
        }
    }
    CHECK_FALSE(hand_comes_up(driver, 1));
    CHECK(driver.session().steps() == steps);
    // The game's menu button lies where the replay's Close was.
    if (driver.find("resume") != nullptr) driver.play({"resume"});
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
        // Whatever it opened is closed again.
        if (driver.find("curtain") == nullptr) driver.press(Key::escape);
        if (driver.can_click("unpause")) driver.press(Key::p);
        REQUIRE(driver.can_click("curtain"));
    }
}

TEST_CASE("the dock names its own person's key, which neither builds nor shows the next hand") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[1,1,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])"),
                               idle_roll));
    driver.settle();
    CHECK(driver.shows("Click, or press Ctrl+1."));
    for (int presses = 0; presses < 2; ++presses) driver.press_with(Key::control, Key::one);
    CHECK(driver.can_click("end_turn"));
    driver.press(Key::space);
    driver.settle();
    driver.press_with(Key::control, Key::one);
    CHECK_FALSE(hand_comes_up(driver, 1));
    CHECK(driver.shows("Click, or press Ctrl+2."));
}

TEST_CASE("the Show my hand button is never under the last click, nor where the last person's was") {
    const glm::ivec2 pixels = GENERATE(glm::ivec2{1280, 720}, glm::ivec2{960, 540});
    Driver driver(three_people());
    driver.resize(pixels);
    const ui::Rect first = driver.find("curtain")->rect;
    driver.play({"curtain", "end_turn"});
    CHECK(driver.layout_faults() == no_faults);
    CHECK(driver.find("curtain")->rect.overlap(first).width < 0);

    // A click under a dialog, as on a button of it, anywhere along the dock.
    for (int x = 240; x < pixels.x - 330; x += 20) {
        const glm::vec2 pixel{x, first.centre().y};
        driver.press(Key::escape);
        driver.click_pixel(pixel);
        REQUIRE(driver.find("curtain") == nullptr);
        driver.press(Key::escape);
        driver.frame(1);
        CHECK_FALSE(driver.find("curtain")->rect.inset(-15).contains(pixel));
    }
}

TEST_CASE("the opening is played face down, and the first turn begins with a handover") {
    Driver driver(deals.seeded("human,human", 1));
    for (driver.settle(); driver.state().opening; driver.settle()) {
        CHECK_FALSE(driver.hand_is_up());
        driver.click_pixel(ui::drawn(driver.shell.kit()).targets.at(0).pixel);
    }
    CHECK_FALSE(driver.hand_is_up());
    CHECK(driver.can_click("curtain"));
}

TEST_CASE("the last person's hand stays down when the other hands their seat to a bot") {
    Driver driver(deals.staged("human,human,easy", around_the_eight(R"("turn": 1)"), idle_roll));
    driver.settle();
    driver.play({"curtain", "menu", "players", "player.1.level.1"});
    CHECK_FALSE(driver.hand_is_up());
    driver.play({"done"});
    CHECK_FALSE(driver.hand_is_up());
    driver.play({"curtain"});
    CHECK(driver.hand_is_up());
}

TEST_CASE("a lone person's hand is still up after a replay") {
    Driver driver(deals.staged("human,easy,easy", around_the_eight(R"("turn": 0)"), idle_roll));
    driver.settle();
    driver.play({"menu", "replay", "close"});
    CHECK(driver.hand_is_up());
}

TEST_CASE("between turns and during an offer, a hand is peeked at for as long as it is held") {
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

TEST_CASE("the last person's hand goes down after a replay, once the screen has been shared") {
    Driver driver(deals.staged("human,human,easy", around_the_eight(R"("turn": 0)")));
    driver.play({"menu", "players", "player.1.level.1", "done"});
    driver.show_hand();
    CHECK(driver.hand_is_up());
    driver.play({"menu", "replay"});
    CHECK_FALSE(driver.hand_is_up());
    driver.play({"close"});
    CHECK_FALSE(driver.hand_is_up());
}

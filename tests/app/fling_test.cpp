// Throwing the dice with the mouse.
#include <cmath>

#include "app/driver.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

constexpr float hand_tick = 0.02F;

/// A game in which a person is about to roll, with the pointer on the tray.
struct Thrower : Driver {
    explicit Thrower(const char* game) : Driver(before_a_roll(game)) {
        settle();
        move_to({-2, 0});
    }

    static std::unique_ptr<Session> before_a_roll(const char* game) {
        std::unique_ptr<Session> session = Deals{game}.seeded("human,easy,easy", 1);
        while (session->pending().kind != Pending::Kind::dice) take_step(*session);
        session->undo();
        return session;
    }

    const scene::DiceTray& tray() const { return shell.table().tray(); }
    glm::vec3 dice_middle() const { return (tray().poses()[0].position + tray().poses()[1].position) / 2.0F; }
    int throws() const { return session().progress().throws; }

    /// To the point of the tray over which the dice would then be held.
    void move_to(glm::vec2 place) {
        const glm::vec3 held = tray().on_table({place.x, dice::hand_height, place.y});
        shell.surface().queue(ui::PointerMoved{shell.camera().pixel_of(held)});
        frame(hand_tick);
    }

    void set_button(bool down) {
        shell.surface().queue(ui::ButtonChanged{ui::Button::left, down});
        frame(hand_tick);
    }

    void hold_at(glm::vec2 place) {
        move_to(place);
        frame(0.5F);
        frame(0.5F);
    }

    /// Lets go, and returns how the dice move over the tray just after, in die edges a second.
    glm::vec2 let_go() {
        const glm::vec3 in_hand = dice_middle();
        shell.surface().queue(ui::ButtonChanged{ui::Button::left, false});
        for (int count = 0; count < 3; ++count) frame(0);
        frame(0.001F);
        CHECK(glm::distance(dice_middle(), in_hand) < 0.1F);
        const glm::vec3 start = dice_middle();
        frame(hand_tick);
        const glm::vec3 velocity = (dice_middle() - start) / hand_tick;
        return {velocity.x, velocity.z};
    }
};

}  // namespace

TEST_CASE("the dice follow the hand without turning the table, and fly the way that they are flung") {
    Thrower player(GENERATE("monopoly", "catan"));
    CHECK(player.shows("Pick the dice up"));
    const float way = GENERATE(-1.0F, 1.0F);
    const scene::Viewpoint view = player.shell.camera().goal();
    player.set_button(true);
    player.hold_at({-2.5F * way, 1});
    // The pointer is at a whole pixel, and a die is about twenty wide.
    CHECK(glm::distance(player.dice_middle(), {-2.5F * way, dice::hand_height, 1}) < 0.1F);
    for (int step = 1; step <= 6; ++step) player.move_to({(0.6F * static_cast<float>(step) - 2.5F) * way, 1});
    CHECK(player.throws() == 0);

    const glm::vec2 velocity = player.let_go();
    CHECK(player.throws() == 1);
    CHECK(velocity.x * way == Approx(12).margin(2));
    CHECK(std::abs(velocity.y) < 0.5F);
    CHECK(player.shell.camera().goal() == view);
}

TEST_CASE("letting go without a fling drops the dice, and Escape puts them down unthrown") {
    Thrower player(GENERATE("monopoly", "catan"));
    const glm::vec3 lying = player.dice_middle();
    player.set_button(true);
    player.hold_at({1, 1});
    player.press(ui::Key::escape);
    player.set_button(false);
    player.settle();
    CHECK(player.throws() == 0);
    CHECK(player.dice_middle() == lying);

    player.set_button(true);
    player.hold_at({1, 1});
    CHECK(glm::length(player.let_go()) < 0.1F);
    CHECK(player.throws() == 1);
}

TEST_CASE("the dice cannot be picked up while the game is paused") {
    Thrower player("monopoly");
    const glm::vec3 lying = player.dice_middle();
    player.press(ui::Key::p);
    CHECK_FALSE(player.shows("Pick the dice up"));
    player.set_button(true);
    player.frame(0.5F);
    CHECK(player.dice_middle() == lying);
}

TEST_CASE("a shake rattles the dice at each turn, and a steady move does not") {
    scene::DiceHand hand(dice::resting_poses(Roll::of(1, 2)), {});
    const auto knocks_along = [&](const auto& path) {
        int knocks = 0;
        for (int step = 0; step < 50; ++step)
            knocks += hand.move({path(static_cast<float>(step) * hand_tick), 0}, hand_tick) ? 1 : 0;
        return knocks;
    };
    CHECK(knocks_along([](float time) { return 12 * time; }) == 0);
    CHECK(knocks_along([](float time) { return 12 + 2 * std::sin(3 * glm::two_pi<float>() * time); }) == 6);
}

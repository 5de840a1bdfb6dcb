// The camera's shots, by a fake clock.
#include <cmath>

#include "app/driver.hpp"
#include "app/glide_judge.hpp"
#include "render/redraw/damage.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

constexpr float film_tick = 1.0F / 30;
constexpr scene::Extent filmed_board{{6, 6}};
constexpr scene::Shot corner_shot{
    .interest = scene::Interest::notable, .from = {4, 0, 4}, .to = {4, 0, 4}, .seconds = 1, .yaw = 15};

/// A camera that has shown the whole board for long enough to take any shot.
struct Rig {
    Rig() {
        camera.director().follow({.only_watches = true});
        run(30);
        home = camera.view_projection();
    }

    /// Returns the number of frames in which the view changed.
    int run(float seconds) {
        int moves = 0;
        for (int frame = 0; frame < static_cast<int>(std::lround(seconds / film_tick)); ++frame) {
            const glm::mat4 before = camera.view_projection();
            camera.update(film_tick, area, {1280, 720}, filmed_board);
            moves += camera.view_projection() != before ? 1 : 0;
        }
        return moves;
    }

    bool takes(const scene::Shot& shot) {
        camera.director().offer(shot);
        run(film_tick);
        return camera.in_shot();
    }

    bool at_home() const { return camera.view_projection() == home; }

    ui::Rect area{200, 10, 800, 700};
    scene::Camera camera;
    glm::mat4 home{1};
};

std::unique_ptr<Session> game_in_progress(const char* game, const char* seats) {
    std::unique_ptr<Session> session = Deals{game}.seeded(seats, 2);
    while (session->round() < 3) take_step(*session);
    return session;
}

void run_to_a_shot(Driver& driver) {
    for (int count = 0; count < 5000 && !driver.shell.camera().in_shot(); ++count) driver.frame(0.1F);
    REQUIRE(driver.shell.camera().in_shot());
}

}  // namespace

TEST_CASE("a shot glides in on its subject, holds, and comes back to the very same view") {
    Rig rig;
    const auto width_of_a_square = [&] {
        return glm::distance(rig.camera.pixel_of({3.5F, 0, 4}), rig.camera.pixel_of({4.5F, 0, 4}));
    };
    const float from_afar = width_of_a_square();
    REQUIRE(rig.takes(corner_shot));
    CHECK(width_of_a_square() < 1.1F * from_afar);
    CHECK(rig.run(1.2F) == 36);
    CHECK(width_of_a_square() > 2.5F * from_afar);
    CHECK(glm::distance(rig.camera.pixel_of(corner_shot.to), rig.area.centre()) < 1);
    CHECK(rig.camera.focus().blur > 0);
    CHECK_FALSE(rig.camera.settled());
    rig.run(2.2F);
    CHECK((rig.at_home() && rig.camera.settled() && rig.camera.focus().blur == 0));
}

TEST_CASE("where frames are slow, a shot is one cut in and one cut out") {
    Rig rig;
    rig.camera.director().set_gliding(false);
    rig.camera.director().offer(corner_shot);
    CHECK(rig.run(1.5F) == 1);
    CHECK(rig.run(3) == 1);
    CHECK(rig.at_home());
}

TEST_CASE("the camera glides only once its moving frames have proved quick") {
    GlideJudge judge(false);
    const auto glides_after = [&](double seconds) {
        for (int frame = 0; frame < 18; ++frame) judge.note_moving_frame(seconds);
        return judge.glides();
    };
    CHECK_FALSE(glides_after(0.024));
    CHECK(glides_after(1.0 / 60));
    CHECK(glides_after(0.024));
    CHECK_FALSE(glides_after(0.04));
}

TEST_CASE("there is no shot with the camera kept still, with reduced motion, or from a chosen view") {
    Rig rig;
    SECTION("kept still") {
        rig.camera.set_following(false);
    }
    SECTION("reduced motion") {
        rig.camera.set_reduced_motion(true);
    }
    SECTION("steered") {
        rig.camera.steer({.wheel = 1});
    }
    SECTION("from above") {
        rig.camera.go_to({.pitch = 89});
    }
    rig.run(30);
    CHECK_FALSE(rig.takes({.interest = scene::Interest::climax}));

    rig.camera.set_following(true);
    rig.camera.set_reduced_motion(false);
    rig.camera.go_to(filmed_board.home());
    rig.run(5);
    CHECK(rig.takes(corner_shot));
}

TEST_CASE("a watcher is shown more shots than a player, and neither is shown every event") {
    const auto shots_in_two_minutes = [](bool only_watches) {
        Rig rig;
        rig.camera.director().follow({only_watches});
        int shots = 0;
        for (int turn = 0; turn < 48; ++turn) {
            const glm::vec3 place{turn % 2 == 0 ? -4 : 4, 0, 0};
            const bool was_in_shot = rig.camera.in_shot();
            shots += rig.takes({.from = place, .to = place, .seconds = 1}) && !was_in_shot ? 1 : 0;
            rig.run(2.5F);
        }
        return shots;
    };
    CHECK(shots_in_two_minutes(true) == 16);
    CHECK(shots_in_two_minutes(false) == 7);
}

TEST_CASE("a watcher sees the dice settle before the camera joins the token that has set off") {
    Rig rig;
    rig.camera.director().set_gliding(false);
    const auto distance_to = [&](glm::vec3 place) {
        return glm::distance(rig.camera.pixel_of(place), rig.area.centre());
    };
    REQUIRE(rig.takes({.kind = scene::Shot::Kind::dice, .seconds = 1.2F}));
    rig.run(0.8F);
    scene::Shot move = corner_shot;
    move.kind = scene::Shot::Kind::travel;
    move.interest = scene::Interest::routine;
    rig.camera.director().offer(move);
    rig.run(0.4F);
    CHECK(distance_to({}) < 1);
    CHECK(rig.run(0.2F) == 1);
    CHECK(distance_to(move.to) < 1);
}

TEST_CASE("the board is back as a person is asked, and no shot begins just before") {
    Rig rig;
    REQUIRE(rig.takes({.interest = scene::Interest::notable, .to = {4, 0, 4}, .seconds = 5}));
    const int frames = GENERATE(0, 20, 50, 90);
    for (int left = frames; left >= 0; --left) {
        rig.camera.director().follow({.asked_in = static_cast<float>(left) * film_tick});
        rig.run(film_tick);
    }
    CHECK(rig.at_home());
    rig.camera.director().follow({.asked_in = 1});
    rig.run(30);
    CHECK_FALSE(rig.takes(corner_shot));
}

TEST_CASE("a held card keeps its place and size on the screen throughout a shot") {
    Rig rig;
    const auto corner = [&] {
        return rig.camera.pixel_of(rig.camera.holding(2, 0.5F) * glm::vec4{0.7F, 0, 1, 1});
    };
    const glm::vec2 before = corner();
    REQUIRE(rig.takes(corner_shot));
    for (; rig.camera.in_shot(); rig.run(0.2F)) CHECK(glm::distance(corner(), before) < 1);
}

TEST_CASE("any input takes the camera back at once") {
    Driver driver(game_in_progress(GENERATE("monopoly", "catan"), "easy,easy,easy"));
    driver.point_at({600, 300});
    const glm::mat4 home = driver.frame(5).scene.view_projection;
    for (const ui::InputEvent& input :
         std::initializer_list<ui::InputEvent>{ui::KeyChanged{ui::Key::n, true}, ui::PointerMoved{{700, 300}},
                                               ui::ButtonChanged{ui::Button::middle, true}}) {
        run_to_a_shot(driver);
        CHECK(driver.frame(0.3F).scene.view_projection != home);
        driver.shell.surface().queue(input);
        CHECK(driver.frame(0).scene.view_projection == home);
    }
}

TEST_CASE("a person among bots sees shots, and has the whole board for every decision") {
    Driver driver(game_in_progress("monopoly", "human,easy,easy,easy"));
    int frames_in_shots = 0;
    for (int decision = 0; decision < 12; ++decision) {
        while (!driver.shell.table().waiting() && driver.shell.table().asked() == Seat::none) {
            driver.frame(0.1F);
            frames_in_shots += driver.shell.camera().in_shot() ? 1 : 0;
        }
        // The last of a glide may remain, for less time than anyone takes to react.
        driver.frame(0.15F);
        CHECK_FALSE(driver.shell.camera().in_shot());
        driver.frame(0.5F);
        if (driver.can_click("buy")) {
            driver.click("buy");
        } else {
            driver.send({ui::KeyChanged{ui::Key::space, true}, ui::KeyChanged{ui::Key::space, false}});
        }
    }
    CHECK(frames_in_shots > 20);
}

TEST_CASE("shots add no time to a game") {
    const char* game = GENERATE("monopoly", "catan");
    // The camera may be kept still by zooming it.
    const auto watch = [&](bool still) {
        Driver driver(game_in_progress(game, "easy,easy,easy"));
        driver.send({ui::PointerMoved{{600, 300}}, ui::WheelTurned{still ? 1.0F : 0.0F}});
        std::pair frames_moving_and_in_shots{0, 0};
        for (const int last = driver.session().progress().turns + 6;
             driver.session().progress().turns < last;) {
            // A frame that waits for a bot depends on the machine.
            frames_moving_and_in_shots.first += driver.shell.table().animating() ? 1 : 0;
            frames_moving_and_in_shots.second += driver.shell.camera().in_shot() ? 1 : 0;
            driver.frame(0.2F);
        }
        return frames_moving_and_in_shots;
    };
    const auto [filmed_frames, in_shots] = watch(false);
    CHECK(in_shots > 0);
    CHECK(watch(true) == std::pair{filmed_frames, 0});
}

TEST_CASE("ambient motion moves only the effects unless the machine affords more") {
    Driver driver(Deals{GENERATE("monopoly", "catan")}.seeded("human,easy,easy", 1));
    driver.settle();
    const auto changes_with = [&](render::AmbientMotion motion) {
        const render::DrawList before = driver.frame().scene;
        driver.shell.set_ambient_motion(motion);
        const render::DrawList after = driver.frame(0.5F).scene;
        return std::pair{after != before, !render::changed_items(before.items, after.items).empty()};
    };
    CHECK(changes_with({.pace = 0, .moves_pieces = true}) == std::pair{false, false});
    CHECK(changes_with({.pace = 1, .moves_pieces = false}) == std::pair{true, false});
    CHECK(changes_with({.pace = 1, .moves_pieces = true}) == std::pair{true, true});
}

TEST_CASE("without the interface, nothing of it is drawn and the table is seen as with it") {
    const auto first_frame = [](bool draws_interface) {
        return Driver(Deals{"catan"}.seeded("human,easy,easy", 1), {.draws_interface = draws_interface})
            .frame();
    };
    const render::Frame with = first_frame(true);
    const render::Frame without = first_frame(false);
    CHECK_FALSE(with.overlay.batches.empty());
    CHECK(without.overlay.batches.empty());
    CHECK(without.scene == with.scene);
}

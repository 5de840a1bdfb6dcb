// The pace of the island's table, its camera and its effects, by a fake clock.
#include "app/catan/driver.hpp"
#include "catan/module/module.hpp"
#include "core/files.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

constexpr glm::ivec2 window{1280, 720};
constexpr ui::Rect area{250, 50, 700, 660};
constexpr scene::Extent board{{6, 5.5F}, {}};
constexpr float tick = 1.0F / 60;

struct BareTable {
    render::Assets assets;
    audio::Mixer mixer{audio::Output::none, resource_path("assets")};
    scene::Stage stage{assets, mixer, {}};
    std::unique_ptr<LocalGame> local = game_module().host(stage, deals.seeded("easy,easy,easy,easy", 1));
    scene::Table* table = local->table.get();

    int count(render::Layer layer) const {
        render::DrawList list;
        table->draw(list);
        return static_cast<int>(std::ranges::count(list.items, layer, &render::Item::layer));
    }
};

void run(scene::Camera& camera, float seconds, int frames) {
    for (int frame = 0; frame < frames; ++frame)
        camera.update(seconds / static_cast<float>(frames), area, window, board);
}

}  // namespace

TEST_CASE("a routine bot turn lasts under 3 seconds, and under 1 on fast") {
    const auto [speed, least, most] = GENERATE(table<float, float, float>({{1, 1.4F, 3}, {4, 0.3F, 1}}));
    BareTable game;
    const Session& session = game.local->host->session();
    while (session.progress().turns < 10) game.local->update(0, {.instant = true});
    std::vector<float> turns(30);
    for (float& seconds : turns) {
        for (const int turn = session.progress().turns; session.progress().turns == turn;) {
            // A frame that waits for a bot depends on the machine.
            if (game.table->animating()) seconds += tick;
            game.local->update(tick, {speed});
        }
    }
    std::ranges::sort(turns);
    CAPTURE(turns);
    // Half of all turns hold no more than a roll and a harvest.
    const float routine = turns[turns.size() / 4];
    CHECK(routine > least);
    CHECK(routine < most);
}

TEST_CASE("the winner's buildings throw confetti, and then the table rests") {
    BareTable game;
    while (!game.local->host->session().over()) {
        game.table->skip();
        game.local->update(0, {});
    }
    int most_effects = 0;
    for (; game.table->animating(); game.local->update(0.1F, {}))
        most_effects = std::max(most_effects, game.count(render::Layer::effect));
    CHECK(most_effects > 100);
    CHECK(game.count(render::Layer::effect) == 0);
}

TEST_CASE("the camera drifts toward the action by sliding alone, at any frame rate") {
    scene::Camera camera;
    run(camera, 1, 2);
    const glm::mat4 view = camera.view_projection_before_slide();
    const glm::vec2 before = camera.pixel_of({-4, 0, -4});
    camera.attend(glm::vec2{-4, -4});
    scene::Camera slow = camera;
    run(camera, 0.5F, 60);
    run(slow, 0.5F, 5);
    CHECK(camera.slide() == slow.slide());
    CHECK_FALSE(camera.settled());

    run(camera, 3, 60);
    CHECK(camera.settled());
    CHECK(camera.slide().y > 15);
    CHECK(camera.view_projection_before_slide() == view);
    CHECK(glm::distance(camera.pixel_of({-4, 0, -4}), before + glm::vec2(camera.slide())) < 0.01F);
    // No farther than into the gap beside the panels.
    CHECK(camera.pixel_of({6, 0, 5.5F}).x < area.right() + 8);

    camera.set_following(false);
    run(camera, 3, 60);
    CHECK(camera.slide() == glm::ivec2{});
}

TEST_CASE("the camera stands down once the player steers, until the view is reset") {
    scene::Camera camera;
    camera.steer({.wheel = -1});
    camera.attend(glm::vec2{0, -4});
    run(camera, 3, 60);
    CHECK(camera.slide() == glm::ivec2{});

    camera.go_to({});
    camera.attend(glm::vec2{0, -4});
    run(camera, 3, 60);
    CHECK(camera.slide().y > 15);
}

// The pace of the island's table and its effects, by a fake clock.
#include "app/catan/driver.hpp"
#include "catan/module/module.hpp"
#include "core/files.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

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
    const int smoke = game.count(render::Layer::effect);
    while (!game.local->host->session().over()) {
        game.table->skip();
        game.local->update(0, {});
    }
    int most_effects = 0;
    for (; game.table->animating(); game.local->update(0.1F, {}))
        most_effects = std::max(most_effects, game.count(render::Layer::effect));
    CHECK(most_effects > smoke + 100);
    CHECK(game.count(render::Layer::effect) == smoke);
}

// Moves that a caller points out on a replay's table.
#include <glm/geometric.hpp>

#include "app/catan/driver.hpp"
#include "app/monopoly/driver.hpp"
#include "app/screens/toolbar.hpp"
#include "catan/module/module.hpp"
#include "core/files.hpp"
#include "monopoly/module/module.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

struct MarkedReplay {
    MarkedReplay(const GameModule& game, std::shared_ptr<const Session> session)
        : steps(session->steps()), shown(game.replay(stage, std::move(session))) {
        shown->seek(steps);
    }

    void frame() {
        constexpr glm::ivec2 pixels{1280, 720};
        surface.begin_frame(pixels, 0.5F);
        const scene::HudAreas areas = app::play_areas(ui::screen(surface.kit()));
        stage.camera().update(10, areas.board, pixels, shown->table->extent());
        shown->update(0.5F, {});
        shown->table->hud(surface.kit(), areas, false);
        overlay = {};
        surface.end_frame(overlay);
    }

    std::optional<ui::Rect> label(std::string_view text) const {
        const std::vector<ui::Label>& labels = ui::drawn(surface.kit()).labels;
        const auto found = std::ranges::find(labels, text, &ui::Label::text);
        return found == labels.end() ? std::nullopt : std::optional(found->rect);
    }

    float distance(std::string_view text, glm::vec2 point) const {
        return glm::distance(label(text).value().centre(), stage.camera().pixel_of(scene::above(point)));
    }

    bool shows_ore() {
        const render::TextureId ore = assets.picture("art/island/card_ore", render::Texture::Use::overlay);
        return std::ranges::count(overlay.batches, ore, &render::Overlay::Batch::texture) > 0;
    }

    render::Assets assets;
    audio::Mixer mixer{audio::Output::none, resource_path("assets")};
    scene::Stage stage{assets, mixer, {}};
    ui::Surface surface{assets, stage.language()};
    render::Overlay overlay;
    std::size_t steps;
    std::unique_ptr<LocalReplay> shown;
};

constexpr float beside = 100;

}  // namespace

TEST_CASE("a replay labels the squares of the moves that are pointed out, until it moves") {
    MarkedReplay replay(monopoly::game_module(),
                        app::Deals{"monopoly", "speed_die=true"}.staged(
                            "human,human", R"({"players": [{"speed_die": true}, {}]})",
                            R"(["roll", {"dice": [2, 2], "speed": 2}])"));
    replay.shown->replay->point_out(
        {{R"({"type": "move", "steps": 5})", verbatim("Better"), MarkTone::better},
         {R"({"type": "move", "steps": 25})", verbatim("Played"), MarkTone::played}});
    replay.frame();
    CHECK(replay.distance("Better", monopoly::layout::centre(5)) < beside);
    CHECK(replay.distance("Played", monopoly::layout::centre(25)) < beside);

    replay.shown->seek(replay.steps - 1);
    replay.frame();
    CHECK_FALSE(replay.label("Better"));
}

TEST_CASE("a replay shows the hand behind a move that is pointed out, only if the game is over") {
    const bool finished = GENERATE(false, true);
    std::unique_ptr<Session> session = catan::deals.staged(
        "human,human,human", catan::around_the_eight(R"("hands": [[0,0,0,2,3],[0,0,0,0,0],[0,0,0,0,0]])"),
        catan::idle_roll);
    const std::size_t decision = session->steps();
    Match<catan::Game>& match = SessionOf<catan::Game, catan::Edition>::of(*session).match();
    const catan::Corner corner = match.state().players[seat_at(0)].settlements.front();
    const glm::vec2 place = catan::layout::centre(match.rules().grid(), corner);
    if (finished) require(match.redo(Match<catan::Game>::Adjournment{}));

    MarkedReplay replay(catan::game_module(), std::move(session));
    replay.shown->seek(decision);
    replay.frame();
    CHECK_FALSE(replay.shows_ore());
    replay.shown->replay->point_out(
        {{R"({"type": "build_city", "corner": "1,0,N"})", verbatim("Better"), MarkTone::better}});
    replay.frame();
    CHECK(replay.distance("Better", place) < beside);
    CHECK(replay.shows_ore() == finished);

    replay.shown->replay->point_out({});
    replay.frame();
    CHECK_FALSE(replay.label("Better"));
    CHECK_FALSE(replay.shows_ore());
}

#include "catan/table/scene/island_scene.hpp"

#include "catan/table/scene/props.hpp"

namespace parlor::catan {

IslandScene::IslandScene(scene::Stage& stage, const GameInfo& game)
    : sea_(stage, game.rules.island),
      land_(stage, game.rules.island, sea_.chart().remoteness),
      pieces_(stage, game, land_),
      glows_(stage, land_, pieces_),
      effects_(stage, game) {}

scene::Viewpoint IslandScene::showcase() const {
    return {.pitch = 56, .zoom = 0.96F};
}

void IslandScene::draw(render::DrawList& list, const PublicState& shown, const Moment* moment,
                       const Highlights& highlights) const {
    const bool rolled =
        shown.dice.valid() && shown.prompt() != Prompt::roll && shown.prompt() != Prompt::dice;
    const std::size_t first = list.items.size();
    sea_.draw(list);
    land_.draw(list, shown.robber, rolled ? shown.dice.sum() : 0);
    if (moment != nullptr) tint_since(list, first, light_during(*moment));
    pieces_.draw(list, shown, moment);
    glows_.draw(list, shown, highlights);
    if (moment != nullptr) effects_.draw(list, shown, *moment);
}

}  // namespace parlor::catan

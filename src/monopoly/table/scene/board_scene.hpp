#pragma once

#include <optional>
#include <span>

#include "monopoly/table/moment.hpp"
#include "monopoly/table/scene/board_textures.hpp"
#include "monopoly/table/scene/squares_scene.hpp"
#include "monopoly/table/scene/town_scene.hpp"
#include "scene/stage.hpp"

namespace parlor::monopoly {

/// Everything on the table but the dice, drawn from a state and the event in progress.
class BoardScene {
public:
    BoardScene(scene::Stage& stage, const GameInfo& game);
    BoardScene(const BoardScene&) = delete;
    BoardScene& operator=(const BoardScene&) = delete;

    scene::Extent extent() const;
    /// A look at what the setup screen chooses.
    scene::Viewpoint showcase() const;

    /// `moment` may be null. The squares in `highlighted` are picked out.
    void draw(render::DrawList& list, const TableView& shown, const Moment* moment,
              std::span<const Moment> fading, SquareSet highlighted) const;

    /// A glowing likeness of the mover's token, which hovers over a square that it might go to.
    void draw_preview(render::DrawList& list, const TableView& shown, Square square) const;

    /// The square under a pixel, or no_square.
    Square square_at(glm::vec2 pixel) const;

private:
    void draw_town(render::DrawList& list, const Happenings& now) const;
    void draw_jail(render::DrawList& list, float opening) const;
    void draw_tokens(render::DrawList& list, const TableView& shown, const Moment* moment) const;
    void draw_decks(render::DrawList& list) const;
    void draw_card(render::DrawList& list, const Moment& moment, Drawn drawn) const;

    scene::Stage& stage_;
    GameInfo game_;
    render::MeshId quad_;
    const render::Model& slab_;
    const render::Model& jail_;
    const render::Model& gate_;
    mutable BoardTextures textures_;  ///< They are replaced when the stage's language changes.
    SquaresScene squares_;
    std::optional<TownScene> town_;  ///< If the theme has one.
};

}  // namespace parlor::monopoly

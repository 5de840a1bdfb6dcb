#pragma once

#include <span>
#include "monopoly/table/moment.hpp"
#include "monopoly/table/scene/board_textures.hpp"
#include "scene/stage.hpp"

namespace parlor::monopoly {

/// Everything on the table but the dice, drawn from a state and the event in progress.
class BoardScene {
public:
    BoardScene(scene::Stage& stage, const GameInfo& game);

    scene::Extent extent() const;
    /// A look at what the setup screen chooses.
    scene::Viewpoint showcase() const;

    /// `moment` may be null. The squares in `highlighted` are picked out.
    void draw(render::DrawList& list, const TableView& shown, const Moment* moment,
              std::span<const Moment> fading, SquareSet highlighted) const;

    /// The square under a pixel, or no_square.
    Square square_at(glm::vec2 pixel) const;

private:
    void draw_ownership(render::DrawList& list, const TableView& shown) const;
    void draw_plate(render::DrawList& list, Seat owner, glm::vec2 at, glm::vec2 size, float turn) const;
    void draw_mortgage(render::DrawList& list, Square deed) const;
    void draw_buildings(render::DrawList& list, const TableView& shown, const Moment* moment) const;
    void draw_house_count(render::DrawList& list, Square street, int houses) const;
    void draw_tokens(render::DrawList& list, const TableView& shown, const Moment* moment) const;
    void draw_decks(render::DrawList& list) const;
    void draw_card(render::DrawList& list, const Moment& moment, Drawn drawn) const;
    void draw_highlight(render::DrawList& list, Square square) const;

    scene::Stage& stage_;
    GameInfo game_;
    render::MeshId quad_;
    const render::Model& slab_;
    const render::Model& house_;
    const render::Model& hotel_;
    const render::Model& cage_;
    BoardTextures textures_;
};

}  // namespace parlor::monopoly

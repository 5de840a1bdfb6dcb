#pragma once

#include "monopoly/table/cast.hpp"
#include "scene/stage.hpp"

namespace parlor::monopoly {

/// The board and everything on it but the dice, drawn from a state and the event in progress.
class BoardScene {
public:
    BoardScene(scene::Stage& stage, const Cast& cast);

    /// `moment` may be null. The squares in `lit` are picked out.
    void draw(render::DrawList& list, const State& shown, const Moment* moment, SquareSet lit) const;

    /// The square under a pixel, or no_square.
    Square square_at(glm::vec2 pixel) const;

private:
    void draw_ownership(render::DrawList& list, const State& shown) const;
    void draw_buildings(render::DrawList& list, const State& shown, const Moment* moment) const;
    void draw_tokens(render::DrawList& list, const State& shown, const Moment* moment) const;
    void draw_decks(render::DrawList& list) const;
    void draw_card(render::DrawList& list, const Moment& moment, Drawn drawn) const;
    void draw_highlight(render::DrawList& list, Square square) const;

    scene::Stage& stage_;
    Cast cast_;
    render::MeshId quad_;
    const render::Model& slab_;
    const render::Model& marker_;
    const render::Model& house_;
    const render::Model& hotel_;
    render::TextureId print_{};
    render::TextureId stamp_{};
    std::array<render::TextureId, 2> backs_{};
    std::array<std::array<render::TextureId, cards_per_deck>, 2> faces_{};
};

}  // namespace parlor::monopoly

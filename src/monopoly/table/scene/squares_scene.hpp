#pragma once

#include "monopoly/table/scene/board_textures.hpp"
#include "monopoly/table/scene/happenings.hpp"

namespace parlor::monopoly {

/// What the squares show of the game: their owners, rents and buildings, and which are picked out.
class SquaresScene {
public:
    /// The textures must outlive it.
    SquaresScene(render::Assets& assets, const GameInfo& game, const BoardTextures& textures);

    void draw(render::DrawList& list, const Happenings& now, SquareSet highlighted) const;

private:
    void draw_highlight(render::DrawList& list, Square square) const;
    void draw_tag(render::DrawList& list, Square deed, const Happenings& now) const;
    void draw_buildings(render::DrawList& list, Square street, const Happenings& now) const;

    render::Assets& assets_;
    GameInfo game_;
    const BoardTextures& textures_;
    const render::Model& house_;
    const render::Model& hotel_;
};

}  // namespace parlor::monopoly

#pragma once

#include "monopoly/table/moment.hpp"
#include "monopoly/table/scene/board_textures.hpp"

namespace parlor::monopoly {

/// The mats with everyone's bills and deeds, and those that fly between them. `moment` may be null.
void draw_holdings(render::DrawList& list, render::Assets& assets, const BoardTextures& textures,
                   const GameInfo& game, const TableView& shown, const Moment* moment);

}  // namespace parlor::monopoly

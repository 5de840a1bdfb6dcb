#pragma once

#include "monopoly/table/scene/board_textures.hpp"
#include "monopoly/table/scene/happenings.hpp"

namespace parlor::monopoly {

/// The mats with everyone's bills and deeds, and those that fly between them.
void draw_holdings(render::DrawList& list, render::Assets& assets, const BoardTextures& textures,
                   const GameInfo& game, const Happenings& now);

}  // namespace parlor::monopoly

// What marks the big events: a completed group, jail, a bankruptcy and the win.
#pragma once

#include "monopoly/table/moment.hpp"
#include "render/assets.hpp"
#include "ui/kit.hpp"

namespace parlor::monopoly {

/// From a completed group's streets, or from the winner's token.
void draw_confetti(render::DrawList& list, render::MeshId quad, const GameInfo& game, const Moment& moment);

/// A ribbon across the picture in the middle of the board.
void draw_banner(ui::Kit& kit, render::Assets& assets, ui::Rect board, const GameInfo& game,
                 const Moment& moment);

}  // namespace parlor::monopoly

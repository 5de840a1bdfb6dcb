#pragma once

#include "monopoly/table/moment.hpp"
#include "render/assets.hpp"

namespace parlor::monopoly {

/// Confetti bursts from a completed group's streets, and from the winner's token.
void draw_confetti(render::DrawList& list, render::MeshId quad, const GameInfo& game, const Moment& moment);

}  // namespace parlor::monopoly

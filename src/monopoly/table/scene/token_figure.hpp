#pragma once

#include "render/assets.hpp"
#include "seats/seat_setup.hpp"

namespace parlor::monopoly {

/// Draws a seat's token so that it stands out from a busy print: polished, and with a dark edge.
void draw_token_figure(render::DrawList& list, render::Assets& assets, const SeatSetup& seat,
                       const glm::mat4& transform);

}  // namespace parlor::monopoly

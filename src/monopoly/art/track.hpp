#pragma once

#include "monopoly/art/canvas.hpp"
#include "monopoly/rules/edition.hpp"

namespace parlor::monopoly::art {

/// The forty squares, in the layout's units. All text is upright for a viewer at the near edge.
void draw_track(Canvas& canvas, const Edition& edition);

}  // namespace parlor::monopoly::art

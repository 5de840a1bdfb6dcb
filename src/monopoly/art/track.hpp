#pragma once

#include "monopoly/art/canvas.hpp"
#include "monopoly/rules/edition.hpp"
#include "text/language.hpp"

namespace parlor::monopoly::art {

/// Draws the forty squares, in the layout's units. All text is upright for a viewer at the near edge.
void draw_track(Canvas& canvas, const Edition& edition, const Language& language, Money salary);

}  // namespace parlor::monopoly::art

// Fitting pictures to the largest that a graphics driver takes, which may be as little as 1,024 pixels a
// side.
#pragma once

#include "render/draw_list.hpp"
#include "render/image.hpp"

namespace parlor::render {

/// Each side that is longer than `limit` is halved until it is not.
Image fitted(Image image, int limit);

/// The size at which to draw a window, so that no side is longer than `limit`.
glm::ivec2 drawn_size(glm::ivec2 window, int limit);

/// The same frame for a window of another size.
Frame resized(Frame frame, glm::ivec2 size);

}  // namespace parlor::render
